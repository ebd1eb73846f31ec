package store

var ErrBadName = errBadName
