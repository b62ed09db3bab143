package sheet_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFiles(t *testing.T) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>`
	root := t.TempDir()
	for name, text := range map[string]string{
		"private.md": "private", "private.svg": svg, "project/config.yaml": "", "project/shared.md": "shared",
		"project/own/t.md": "", "project/own/my pic.svg": svg, "project/own/sub/a.md": `{{include "b.txt"}} {{.pupil}}`, "project/own/sub/b.txt": "b",
		"project/own/steps.md": "one\n\n- two\n", "project/own/self.md": `{{include "self.md"}}`, "project/own/wrong.md": "\n $\\frc$",
		"project/own/front.md": "---\ntitle: x\n---\n",
	} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	r := run{name: filepath.Join(root, "project/own/t.md"), dir: filepath.Join(root, "project"), pupil: "Ana"}
	const outside = "is outside the folders"
	cases := map[string]string{
		`{{include "sub/a.md"}}`:                                  "text b Ana\n",
		`{{include "sub\\b.txt"}}`:                                "text b\n",
		`{{include "shared.md"}}`:                                 "text shared\n",
		"> [!SOLUTION]\n> {{include `steps.md`}}":                 "solution\n  text one\n  list ordered=false start=0 tight=true\n  item\n    text two\n",
		`![](my%20pic.svg "A *b*")`:                               "gallery ‹the picture my%20pic.svg: A *b*›\n",
		`![](<my pic.svg>){align=right}`:                          "beside ‹the picture my pic.svg: ›\n",
		`{{include "wrong.md"}}`:                                  "wrong.md:2:3: ",
		`{{include "self.md"}}`:                                   "self.md:1:3: self.md includes itself",
		`{{include "front.md"}}`:                                  "front.md has front matter",
		`{{include "stesp.md"}}`:                                  `did you mean "steps.md"?`,
		`{{include "../config.yaml"}}`:                            "cannot be included",
		`![](../config.yaml)`:                                     "is not the name of a picture",
		`![](https://example.com/a.png)`:                          "nothing is fetched",
		`{{include "../../private.md"}}`:                          outside,
		`{{include "../../missing.md"}}`:                          outside,
		`{{include "content/../../../private.md"}}`:               outside,
		"{{include `" + filepath.Join(root, "private.md") + "`}}": outside,
		`![](..%2F..%2Fprivate.svg)`:                              outside,
		`![]({{print "../../private" ".svg"}})`:                   outside,
	}
	if os.Symlink(root, filepath.Join(root, "project/own/link")) == nil {
		cases[`{{include "link/private.md"}}`], cases[`![](link/private.svg)`] = outside, outside
	}
	for template, want := range cases {
		blocks, err := r.expand(template)
		checkHelpful(t, "", err)
		if wantsTree := strings.HasSuffix(want, "\n"); wantsTree && (err != nil || dump(blocks) != want) || !wantsTree && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %q, %v; want %q", template, dump(blocks), err, want)
		}
	}
}
