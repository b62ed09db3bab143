// Package content holds the built-in symbols, translated labels and texts.
package content

import "embed"

// Files has a folder for each kind of content.
//
//go:embed */* cover.svg
var Files embed.FS
