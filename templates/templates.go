// Package templates holds the Markdown of every built-in sheet.
package templates

import "embed"

// Files has a folder for each puzzle, and "page" for what all sheets share.
//
//go:embed */*.md
var Files embed.FS
