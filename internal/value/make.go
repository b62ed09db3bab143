package value

// Later returns a Lazy for work that cannot fail.
func Later[T any](work func() T) Lazy { return func() (any, error) { return work(), nil } }

// Each returns a list with a value for every item.
func Each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
