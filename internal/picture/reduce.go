package picture

import (
	"math"
	"slices"

	"example.com/puzzlepress/internal/bitmap"
	"example.com/puzzlepress/internal/draw"
)

// reduce returns the drawing with no finer bitmaps than make the given number
// of pixels along its longer side. With none to reduce it returns d itself.
func reduce(d *draw.Drawing, pixels int) *draw.Drawing {
	perMM := float64(pixels) / max(d.Width, d.Height)
	needed := map[*draw.Bitmap]int{}
	draw.Walk(d.Items, draw.Identity, func(item draw.Item, m draw.Matrix) {
		if image, ok := item.(draw.Image); ok {
			length := max(image.Box.W*math.Hypot(m[0], m[1]), image.Box.H*math.Hypot(m[2], m[3]))
			needed[image.Bitmap] = max(needed[image.Bitmap], int(min(math.Round(length*perMM), math.MaxInt32)))
		}
	})
	smaller := map[*draw.Bitmap]*draw.Bitmap{}
	for original, longest := range needed {
		if reduced := bitmap.Reduce(original, longest); reduced != original {
			smaller[original] = reduced
		}
	}
	if len(smaller) == 0 {
		return d
	}
	return &draw.Drawing{Width: d.Width, Height: d.Height, Items: withBitmaps(d.Items, smaller)}
}

func withBitmaps(items []draw.Item, replacements map[*draw.Bitmap]*draw.Bitmap) []draw.Item {
	items = slices.Clone(items)
	for i, item := range items {
		switch item := item.(type) {
		case draw.Image:
			if replacement, ok := replacements[item.Bitmap]; ok {
				items[i] = draw.Image{Box: item.Box, Bitmap: replacement}
			}
		case draw.Group:
			item.Items = withBitmaps(item.Items, replacements)
			items[i] = item
		}
	}
	return items
}
