package prose

import (
	"latchkey/world"
	"latchkey/world/house"
)

func (t teller) lit(e world.Lit) []Line {
	switch {
	case !e.On && !e.ByItself:
		return plain("You put {} out.", t.the(e.Target))
	case e.Target.Kind == world.ARoom && e.Target.Room != t.Player().Room || e.Target.Kind == world.AnItem && !t.InReach(e.Target.Item):
		return nil
	case !e.On:
		return plain("The room goes dark.")
	case e.Target.Kind == world.ARoom:
		return append(plain("The room fills with light."), t.sights()...)
	}
	lines := plain("You light {}.", t.the(e.Target))
	if e.ByItself {
		lines = plain("{} flickers alight.", capital(t.the(e.Target)))
	}
	if t.Dark(t.Player().Room) {
		lines = append(lines, t.sights()...)
	}
	return lines
}

func (t teller) darkness(room house.RoomID) []Line {
	switch {
	case !t.Dark(room):
		return nil
	case t.CarriesLight():
		return plain("It is dark beyond the reach of your light.")
	}
	return plain("It is dark. You can feel your way to the doors.")
}
