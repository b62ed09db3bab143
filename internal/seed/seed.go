// Package seed turns texts into random numbers. Users keep seeds to reprint
// sheets, so nothing here may ever change what a seed gives.
package seed

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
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

// Code returns five characters that tell sheets apart, with none that look
// alike. Letters and digits alternate, so it is never a word, a date or a number.
func (s Seed) Code() string {
	alphabets := [2]string{"ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"}
	n := binary.BigEndian.Uint64(s[:])
	code := make([]byte, 5)
	for i := range code {
		alphabet := alphabets[i%2]
		code[i], n = alphabet[n%uint64(len(alphabet))], n/uint64(len(alphabet))
	}
	return string(code)
}

// Below returns a number from 0 to n-1. It draws on the generator's raw output,
// which is specified, whereas the methods of rand.Rand may change with Go. So what
// a user's template draws goes through here; some built-in tasks use those methods.
func Below(random *rand.Rand, n uint64) uint64 {
	for {
		if drawn := random.Uint64(); drawn < math.MaxUint64-math.MaxUint64%n {
			return drawn % n
		}
	}
}
