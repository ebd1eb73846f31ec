package solve

// circuit is an AND/OR graph. Its gates fire outward from those that are on to begin with.
type circuit struct {
	gates         []gate
	waiting       []int32  // by gate: the inputs that have yet to fire
	cause         []gateID // by gate: the input that fired it
	fired         []gateID // in order
	inRelaxedPlan []bool   // by gate
}

type gateID int32

// The causes of a gate's firing that are no other gate.
const (
	unfired gateID = -1
	given   gateID = -2
)

type gate struct {
	inputs, outputs []gateID
	needsAll        bool
	isMove          bool // it stands for a command
}

func (c *circuit) add(g gate, inputs []gateID) gateID {
	id := gateID(len(c.gates))
	c.gates = append(c.gates, g)
	for _, input := range inputs {
		c.connect(input, id)
	}
	return id
}

func (c *circuit) or(inputs ...gateID) gateID { return c.add(gate{}, inputs) }

func (c *circuit) and(inputs ...gateID) gateID { return c.add(gate{needsAll: true}, inputs) }

// move is and, for something that the player does.
func (c *circuit) move(inputs ...gateID) gateID {
	return c.add(gate{needsAll: true, isMove: true}, inputs)
}

func (c *circuit) connect(from, to gateID) {
	c.gates[from].outputs = append(c.gates[from].outputs, to)
	if c.gates[to].needsAll {
		c.gates[to].inputs = append(c.gates[to].inputs, from)
	}
}

// reset leaves on only the gates that need nothing.
func (c *circuit) reset() {
	if len(c.cause) != len(c.gates) {
		c.waiting = make([]int32, len(c.gates))
		c.cause = make([]gateID, len(c.gates))
		c.inRelaxedPlan = make([]bool, len(c.gates))
	}
	c.fired = c.fired[:0]
	for id := range c.gates {
		g := &c.gates[id]
		c.waiting[id] = int32(len(g.inputs))
		c.cause[id] = unfired
		if g.needsAll && len(g.inputs) == 0 {
			c.fire(gateID(id), given)
		}
	}
}

func (c *circuit) fire(id, cause gateID) {
	if c.cause[id] == unfired {
		c.cause[id] = cause
		c.fired = append(c.fired, id)
	}
}

// propagate fires all that can be fired, breadth first. Some gates have more outputs, for this evaluation only.
func (c *circuit) propagate(more map[gateID][]gateID) {
	for i := 0; i < len(c.fired); i++ { //nolint:intrange // the list grows as gates fire
		from := c.fired[i]
		for _, to := range c.gates[from].outputs {
			c.waiting[to]--
			if c.waiting[to] <= 0 {
				c.fire(to, from)
			}
		}
		for _, to := range more[from] {
			c.fire(to, from)
		}
	}
}

func (c *circuit) isOn(id gateID) bool { return c.cause[id] != unfired }

// relaxedPlanLength traces back what fired a gate, and counts the moves in that.
func (c *circuit) relaxedPlanLength(target gateID) (moves int, possible bool) {
	if !c.isOn(target) {
		return 0, false
	}
	clear(c.inRelaxedPlan)
	for stack := []gateID{target}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if id == given || c.inRelaxedPlan[id] {
			continue
		}
		c.inRelaxedPlan[id] = true
		if c.gates[id].isMove {
			moves++
		}
		stack = append(stack, c.gates[id].inputs...)
		stack = append(stack, c.cause[id])
	}
	return moves, true
}
