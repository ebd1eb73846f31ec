package pushes

// nodeID numbers the nodes of a search in the order that they were made.
type nodeID int32

const noNode nodeID = -1

// queue is a binary heap of the nodes still to be expanded. Package
// container/heap would allocate for every one of them.
type queue []queued

type queued struct {
	node     nodeID
	priority distance // the lowest goes first
}

// before takes the newer of equals, which keeps the search on the line that it is following.
func (a queued) before(b queued) bool {
	return a.priority < b.priority || a.priority == b.priority && a.node > b.node
}

// push queues a node by the moves made and an estimate of those left. The
// estimate is given more weight, which finds a way sooner than the shortest way.
func (q *queue) push(node nodeID, made, left distance) {
	const weight = 3
	entry := queued{node, made + weight*left}
	*q = append(*q, entry)
	heap := *q
	at := len(heap) - 1
	for at > 0 && entry.before(heap[(at-1)/2]) {
		heap[at] = heap[(at-1)/2]
		at = (at - 1) / 2
	}
	heap[at] = entry
}

func (q *queue) pop() nodeID {
	heap := *q
	remaining := len(heap) - 1
	first, last := heap[0], heap[remaining]
	at := 0
	for child := 1; child < remaining; child = 2*at + 1 {
		if child+1 < remaining && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[at] = heap[child]
		at = child
	}
	heap[at] = last
	*q = heap[:remaining]
	return first.node
}
