package formula

import "testing"

func TestPlain(t *testing.T) {
	for source, want := range map[string]string{
		`\frac12`: "1/2", `\frac{c - d}{c}`: "(c − d)/c", `\dfrac{3}{20}`: "3/20", `2\frac{1}{3}`: "2 1/3", `#\frac{#}{#}`: "# #/#",
		`\frac{x+1}{2x}`: "(x+1)/(2x)", `\frac{1}{2}x`: "(1/2)x", `\frac{\frac12}{3}`: "(1/2)/3", `x^{2} + 2^{n+1}`: "x² + 2^(n+1)",
		`\sqrt[#]{#}`: "root(#, #)", `\alpha \leq 2 \times \infty`: "α ≤ 2 × ∞", `\pm \div \le \ge \ne \approx`: "± ÷ ≤ ≥ ≠ ≈",
		`\sqrt{2} \cdot \pi`: "√2 · π", `\sqrt[3]{x}`: "x^(1/3)", `\binom{5}{2}`: "C(5, 2)", `0.\overline{3}`: `0.\overline{3}`, `\frac{`: "()/()",
	} {
		if got := Plain(source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
