package spool

import (
	"math/big"
	"slices"
	"strings"

	"example.com/puzzlepress/internal/value"
)

// mostRows keeps the layer table on the first page.
const mostRows = 20

// tidy returns 1, 2, 5, 10, 20 and so on, past the greatest length in micrometres.
func tidy() []int64 {
	var numbers []int64
	for power := int64(1); power <= 1e15; power *= 10 {
		numbers = append(numbers, power, 2*power, 5*power)
	}
	return numbers
}

// listedLayers returns all of n layers or, of too many, the first three, the last two and every stride-th.
func listedLayers(n int) (layers []int, stride int) {
	const first, last = 3, 2
	stride = 1
	if n > mostRows {
		strides := tidy()
		stride = int(strides[slices.IndexFunc(strides, func(s int64) bool { return int64(n)/s <= mostRows-first-last })])
		layers = []int{1, 2, 3, n - 1, n}
	}
	for layer := stride; layer <= n; layer += stride {
		layers = append(layers, layer)
	}
	slices.Sort(layers)
	return slices.Compact(layers), stride
}

func (s measures) layerTable() value.Record {
	m := s.model(pi)
	w := m.wind()
	metres := func(length *big.Rat) value.Decimal { return value.Round(quo(length, whole(1000)), 3) }
	layers, stride := listedLayers(w.layers)
	rows := make([]value.Record, len(layers))
	for i, layer := range layers {
		turns, total := m.perLayer, m.wound(layer)
		if layer == w.layers {
			turns, total = w.lastTurns, m.length
		}
		totalTurns := (layer-1)*m.perLayer + turns
		rows[i] = value.Record{
			"layer": layer, "turn_length": value.Round(m.turnLength(layer), max(1, placesFor(2, m.growth))),
			"turns": turns, "thread": metres(sub(total, m.wound(layer-1))),
			"total_turns": totalTurns, "total_thread": metres(total), "seconds": value.Round(seconds(totalTurns, s.rpm), 1),
		}
	}
	return value.Record{"rows": rows, "condensed": stride > 1, "stride": stride}
}

// neighbours returns a length among the tidy ones nearest to it, none above most.
func neighbours(own value.Length, count int, most int64) []value.Length {
	sizes := slices.DeleteFunc(tidy(), func(size int64) bool { return size > most })
	at, found := slices.BinarySearch(sizes, own.Micrometres())
	if !found {
		sizes = slices.Insert(sizes, at, own.Micrometres())
	}
	first := max(0, min(at-count/2, len(sizes)-count))
	unit := own.Quantity().Unit
	var lengths []value.Length
	for _, size := range sizes[first:min(first+count, len(sizes))] {
		length, _ := value.Micrometres(size).In(unit)
		if size != own.Micrometres() && !strings.HasSuffix(unit, "m") {
			length = metric(size) // a tidy metric length is not tidy in inches
		}
		lengths = append(lengths, length)
	}
	return lengths
}

// metric returns a length in millimetres or, from one metre on, in metres.
func metric(micrometres int64) value.Length {
	length := value.Micrometres(micrometres)
	if micrometres >= 1e6 {
		length, _ = length.In("m")
	}
	return length
}

func (s measures) lookup() value.Record {
	const size = 5
	thicknesses := neighbours(s.thickness, size, s.height.Micrometres())
	var rows []value.Record
	for _, length := range neighbours(s.length, size, 10*s.length.Micrometres()) {
		cells := make([]value.Record, len(thicknesses))
		for i, thickness := range thicknesses {
			other := s
			other.length, other.thickness = length, thickness
			cells[i] = value.Record{"turns": other.model(pi).wind().turns, "own": other == s}
		}
		rows = append(rows, value.Record{"length": length, "cells": cells})
	}
	return value.Record{"thicknesses": thicknesses, "rows": rows}
}
