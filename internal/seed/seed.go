// Package seed turns texts into random numbers. Users keep seeds to reprint
// sheets, so nothing here may ever change what a seed gives.
package seed

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Seed stands for a sequence of names, such as the config's seed, a document and a pupil.
type Seed [sha256.Size]byte

// With returns the seed of something that belongs to s. What is drawn from it
// does not depend on what else is drawn, or in which order.
func (s Seed) With(names ...string) Seed {
	for _, name := range names {
		s = sha256.Sum256(append(s[:], name...))
	}
	return s
}

// Random returns the numbers for the thing with that name.
func (s Seed) Random(name string) *rand.Rand { return rand.New(rand.NewChaCha8(s.With(name))) }

// Code returns five characters that tell sheets apart, with none that look alike.
func (s Seed) Code() string {
	const alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	n := binary.BigEndian.Uint64(s[:])
	code := make([]byte, 5)
	for i := range code {
		code[i], n = alphabet[n%uint64(len(alphabet))], n/uint64(len(alphabet))
	}
	return string(code)
}
