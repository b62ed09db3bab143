package main

import (
	"example.com/puzzlepress/generator"
	"example.com/puzzlepress/generator/calendar"
	"example.com/puzzlepress/generator/chomp"
	"example.com/puzzlepress/generator/dobble"
	"example.com/puzzlepress/generator/rummikub"
	"example.com/puzzlepress/generator/shoes"
	"example.com/puzzlepress/generator/spool"
	"example.com/puzzlepress/generator/tarot"
)

var puzzles = []generator.Puzzle{
	dobble.Puzzle(),
	calendar.Puzzle(),
	spool.Puzzle(),
	shoes.Puzzle(),
	tarot.Puzzle(),
	rummikub.Puzzle(),
	chomp.Puzzle(),
}
