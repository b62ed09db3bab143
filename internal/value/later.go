package value

// Later returns a Lazy for work that cannot fail.
func Later[T any](work func() T) Lazy { return func() (any, error) { return work(), nil } }
