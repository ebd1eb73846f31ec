package pushes

import "iter"

// classicNode is a position of a classic board, and the push or pull that led to it.
type classicNode struct {
	parent    nodeID
	sameHash  nodeID // the node before this one whose crates have the same hash
	moves     distance
	player    tile
	heading   heading
	direction direction
	visited   bool
}

// nodeTable holds the nodes of both directions, and finds them by their crates.
// Finding where the player can walk is slow, so nodes that differ only by a walk
// are all kept, and recognised when the first of them is visited.
type nodeTable struct {
	budget *budget
	nodes  pages[classicNode]
	crates pages[tile]
	newest map[uint32]nodeID // by hash
}

func newNodeTable(crates int, budget *budget) *nodeTable {
	return &nodeTable{
		budget: budget,
		nodes:  pages[classicNode]{width: 1},
		crates: pages[tile]{width: crates},
		newest: map[uint32]nodeID{},
	}
}

func (t *nodeTable) at(id nodeID) *classicNode { return t.nodes.at(id) }

func (t *nodeTable) cratesOf(id nodeID) []tile { return t.crates.row(id) }

// add stores a node with the crates of a position.
func (t *nodeTable) add(p *position, n classicNode) nodeID {
	const bytesPerNode, bytesPerCrate = 44, 2 // with its share of the map and the queue
	n.sameHash = t.newestWith(p.hash)
	id := t.nodes.add(n)
	t.crates.add(p.crates...)
	t.newest[p.hash] = id
	t.budget.charge(costOfNode)
	t.budget.hold(bytesPerNode + bytesPerCrate*len(p.crates))
	return id
}

func (t *nodeTable) newestWith(hash uint32) nodeID {
	if id, ok := t.newest[hash]; ok {
		return id
	}
	return noNode
}

// withCrates yields the nodes that have the crates of a position.
func (t *nodeTable) withCrates(p *position) iter.Seq2[nodeID, *classicNode] {
	return func(yield func(nodeID, *classicNode) bool) {
		t.budget.charge(costOfLookup)
		for id := t.newestWith(p.hash); id != noNode; id = t.at(id).sameHash {
			t.budget.charge(costOfTwin + costOfScan.times(len(p.crates)))
			if p.hasCrates(t.cratesOf(id)) && !yield(id, t.at(id)) {
				return
			}
		}
	}
}

// has reports whether a node with the crates of a position is already stored.
func (t *nodeTable) has(p *position, n classicNode) bool {
	for _, twin := range t.withCrates(p) {
		if twin.player == n.player && twin.direction == n.direction {
			return true
		}
	}
	return false
}
