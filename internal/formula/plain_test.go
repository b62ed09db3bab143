package formula

import "testing"

func TestPlain(t *testing.T) {
	for source, want := range map[string]string{
		`\frac12`: "1/2", `\frac{c - d}{c}`: "(c − d)/c", `\dfrac{3}{20}`: "3/20", `x^2 + \sqrt{2} \cdot \pi`: "x² + √(2) · π", `\alpha`: `\alpha`,
	} {
		if got := Plain(source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
