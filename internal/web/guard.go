package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// policy allows the page its own files only.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// ServeHTTP answers only the page itself: any website that is open in the same
// browser can send requests to this computer.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	// Pupils' names do not belong in the browser's cache.
	header.Set("Cache-Control", "no-store")
	switch {
	case !s.isOwnHost(r):
		http.Error(w, "Puzzlepress does not answer to this name. Open the address that it printed.", http.StatusForbidden)
	case !isOwnOrigin(r):
		http.Error(w, "Puzzlepress does not answer other websites.", http.StatusForbidden)
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// isOwnHost refuses a website that has pointed its own name at this computer.
// The port may be any, since a tunnel changes it.
func (s *Server) isOwnHost(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	if strings.EqualFold(host, "localhost") || slices.ContainsFunc(s.Hosts, func(own string) bool { return own != "" && strings.EqualFold(own, host) }) {
		return true
	}
	address, err := netip.ParseAddr(host)
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return err == nil && (address.IsLoopback() || address == local.AddrPort().Addr().Unmap())
}

// isOwnOrigin lets another website do nothing but link to the page.
func isOwnOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
		return false
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return true
	default:
		return r.Method == http.MethodGet && r.URL.Path == "/"
	}
}
