package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/web"
)

const usualAddress = "127.0.0.1:8757"

func serveCommand() *cobra.Command {
	var address string
	var noBrowser bool
	cmd := &cobra.Command{
		Use:   "serve [CONFIG]",
		Short: "Make puzzles in a browser, with a preview",
		Long: `Open a page on this computer with a form and a preview for every puzzle. It also
shows the documents of CONFIG, or of config.yaml if there is one, and refreshes
them when a file is saved. Ctrl-C stops it.`,
		Example:           "  puzzlepress serve\n  puzzlepress serve term.yaml --addr 127.0.0.1:9000",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions([]string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt),
		PreRunE: func(*cobra.Command, []string) error {
			_, port, _ := net.SplitHostPort(address) // no port, no number
			if _, err := strconv.ParseUint(port, 10, 16); err != nil {
				return fmt.Errorf("--addr must be a host and a port, such as %s, not %q", usualAddress, address)
			}
			return nil
		},
		RunE: action(func(cmd *cobra.Command, args []string) error {
			options := web.Options{Puzzles: puzzles, Sources: sources(), Omitted: omitted()}
			if _, err := os.Stat(configPath(args)); err == nil {
				options.Config = configPath(args)
			} else if len(args) > 0 {
				_, err = loadConfig(configPath(args))
				return err
			}
			listener, err := listen(address, !cmd.Flags().Changed("addr"))
			if err != nil {
				return err
			}
			defer listener.Close()
			url, hosts := announcement(address, *listener.Addr().(*net.TCPAddr), cmd.ErrOrStderr())
			options.Hosts = hosts
			page, err := web.New(options)
			if err != nil {
				return err
			}
			ctx, stop := untilHangup(cmd.Context())
			defer stop()
			fmt.Fprintf(cmd.OutOrStdout(), "Puzzlepress is at %s\nCtrl-C stops it.\n", url)
			if !noBrowser && isTerminal(cmd.OutOrStdout()) {
				go openBrowser(url)
			}
			return errors.Join(serve(ctx, listener, page), page.Close())
		}),
	}
	cmd.Flags().StringVar(&address, "addr", usualAddress, "listen on `HOST:PORT`; port 0 takes any that is free")
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, "only print the address, without opening a browser")
	return cmd
}

func listen(address string, anyPortWillDo bool) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil && anyPortWillDo {
		host, _, _ := net.SplitHostPort(address) // it has been checked
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, diag.Errorf("cannot listen on %s: %v", address, cause.Err).Hintf("choose another address, or leave --addr out")
	}
	return listener, err
}

// announcement returns the page's address, and the names by which it may be reached.
func announcement(address string, bound net.TCPAddr, stderr io.Writer) (url string, hosts []string) {
	given, _, _ := net.SplitHostPort(address) // it has been checked
	hosts = []string{given}
	if !bound.IP.IsLoopback() {
		fmt.Fprintf(stderr, "warning: with --addr %s, anybody on the network can use the page and see the config's documents\n", address)
		if name, err := os.Hostname(); err == nil {
			hosts = append(hosts, name, name+".local")
		}
	}
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + bound.String() + "/", hosts
}

// untilHangup also ends when the terminal's window is closed, which is how many
// people stop a program, except under nohup.
func untilHangup(ctx context.Context) (context.Context, context.CancelFunc) {
	if signal.Ignored(syscall.SIGHUP) {
		return context.WithCancel(ctx)
	}
	return signal.NotifyContext(ctx, syscall.SIGHUP)
}

// serve answers requests until the context ends, which also cancels the builds under way.
func serve(ctx context.Context, listener net.Listener, page http.Handler) error {
	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Browsers keep spare connections open, for which Shutdown would wait in vain.
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second/2)
	defer cancel()
	_ = server.Shutdown(patience) // Close ends what is left
	return server.Close()
}

func openBrowser(url string) {
	command := exec.Command("xdg-open", url)
	switch {
	case runtime.GOOS == "darwin":
		command = exec.Command("open", url)
	case runtime.GOOS == "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return // a text browser would take over the terminal
	}
	_ = command.Run() // the address has been printed
}
