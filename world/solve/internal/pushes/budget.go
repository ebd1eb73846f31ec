package pushes

import "latchkey/world/blocks"

// cost is an amount of computing, in nanoseconds on a typical core. It is
// counted rather than timed, so that a board always gets the same answer.
type cost int

// What each kind of operation costs.
const (
	costOfScan        cost = 3   // looking at one item of a list
	costOfFlood       cost = 14  // spreading from one tile to its neighbours
	costOfWalk        cost = 40  // the same, by the board's rules
	costOfMatchStep   cost = 8   // weighing one crate against one target
	costOfFreezeCheck cost = 35  // asking whether one crate can move
	costOfTurn        cost = 150 // one step on a real board
	costOfLookup      cost = 280 // finding a position among those seen
	costOfTwin        cost = 100 // comparing it with one that has the same hash
	costOfNode        cost = 200 // storing and queueing a position
	costOfPop         cost = 500 // taking a position from the queue
	costOfByteHeld    cost = 3   // getting fresh memory and filling it
)

const (
	costPerWork  cost = 200
	settleAtCost cost = 50_000

	// mostBytesHeld leaves room for the garbage collector to need as much again.
	mostBytesHeld = 180 << 20
)

// budget counts the work and the memory of a search, and says when it must stop.
type budget struct {
	spend     func(work int) bool
	owed      cost
	bytesHeld int
	exhausted bool
}

func (b *budget) charge(c cost) {
	b.owed += c
	if b.owed >= settleAtCost {
		b.settle()
	}
}

// settle reports the work that is owed to the caller.
func (b *budget) settle() {
	b.exhausted = b.exhausted || !b.spend(int(b.owed/costPerWork))
	b.owed %= costPerWork
}

// hold counts memory that is kept until the search ends.
func (b *budget) hold(bytes int) {
	b.charge(costOfByteHeld.times(bytes))
	b.bytesHeld += bytes
	b.exhausted = b.exhausted || b.bytesHeld > mostBytesHeld
}

func (c cost) times(count int) cost { return c * cost(count) }

// turnCost is the cost of one step, in which a laser burns a whole column.
func turnCost(b *blocks.Board) cost {
	if b.Speed == 0 {
		return costOfTurn
	}
	return costOfTurn + costOfFlood.times(b.Size.Y)
}
