package pushes

const rowsPerPage = 4096

// pages keeps a row of values for each node. Unlike one slice, it is never
// copied whole as it grows, which would take a long pause and twice the memory.
type pages[T any] struct {
	width int // of a row
	rows  nodeID
	pages [][]T
}

func (p *pages[T]) add(row ...T) nodeID {
	switch {
	case p.rows == 0:
		p.pages = append(p.pages, nil) // it grows by need, since most searches are small
	case p.rows%rowsPerPage == 0:
		p.pages = append(p.pages, make([]T, 0, rowsPerPage*p.width))
	}
	last := &p.pages[len(p.pages)-1]
	*last = append(*last, row...)
	p.rows++
	return p.rows - 1
}

// row and at return memory that may move at the next add.
func (p *pages[T]) row(id nodeID) []T {
	return p.pages[id/rowsPerPage][int(id%rowsPerPage)*p.width:][:p.width]
}

func (p *pages[T]) at(id nodeID) *T { return &p.row(id)[0] }
