package picture

import (
	"image"
	"slices"
	"testing"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

func sceneOf(t *testing.T, text string) (*Painter, *Scene) {
	t.Helper()
	g := worldtest.Start(t, text)
	return NewPainter(g.Plan), &Scene{Game: g, Lit: g.Player().Room, Fading: g.Player().Room}
}

func labelOf(p *Painter, s *Scene, target world.Target) Label {
	labels := p.contentLabels(s, s.Lit, p.namedThings(s, s.Lit))
	return labels[slices.IndexFunc(labels, func(l Label) bool { return l.Target == target })]
}

func TestADoorSuitsTheWallThatItStandsIn(t *testing.T) {
	for rooms, want := range map[[2]string]string{
		{"Hall", "Kitchen"}:  "door_front_closed",
		{"Garden", "Hall"}:   "door_front_closed",
		{"Garden", "Forest"}: "gate_front_closed",
		{"Cave", "Crypt"}:    "grille_front_closed",
	} {
		p, s := sceneOf(t, "door N-S closed "+rooms[0]+" "+rooms[1])
		if door := p.appendDoor(nil, s, house.Exit{})[0]; door.sprite != assets.Standard().Named(want) {
			t.Errorf("the door between %v is not %s", rooms, want)
		}
	}
}

func TestADoorDownACorridorShowsItsStateAtTheMouth(t *testing.T) {
	for door, want := range map[string]string{"N-E locked": "N · locked", "N-E open": "N", "N-S locked": "N"} {
		p, s := sceneOf(t, "door "+door+" Hall Vault")
		if got := labelOf(p, s, world.Door(house.Exit{})).Text; got != want {
			t.Errorf("door %s is labelled %q, want %q", door, got, want)
		}
	}
}

func TestWhatIsLocatedIsPickedThere(t *testing.T) {
	p, s := sceneOf(t, "door N-S Hall A\ndoor E-N Hall B\ndoor U-D Hall C\nitem cup Hall MOVE\nitem piano Hall STATIONARY")
	for _, target := range s.Game.Targets() {
		box, found := p.Locate(s, target)
		if pick := p.Pick(s, box.Min.Add(box.Max).Div(2)); !found || pick.Target != target {
			t.Errorf("%+v is located at %v, where a click picks %+v", target, box, pick.Target)
		}
	}
}

func TestThePlayerShowsThroughWhatHidesTheirHead(t *testing.T) {
	p, s := sceneOf(t, "room Yard\nitem well Yard STATIONARY")
	behind := s.Game.Spot(0).Foot.Min.Add(plan.North.Step())
	s.Player = &Figure{At: behind.Mul(assets.Tile), Facing: plan.South}
	player := p.playerThing(s.Game, s.Player)
	with, without := image.NewRGBA(player.box()), image.NewRGBA(player.box())
	p.Paint(with, s)
	s.Player = nil
	p.Paint(without, s)
	all, shown := 0, 0
	for at := range plan.TilesOf(player.sprite.Rect) {
		if pixel := at.Add(player.at); player.sprite.RGBAAt(at.X, at.Y).A != 0 {
			all++
			if with.At(pixel.X, pixel.Y) != without.At(pixel.X, pixel.Y) {
				shown++
			}
		}
	}
	if shown < all*3/4 {
		t.Errorf("%d of their %d pixels show", shown, all)
	}
}

func TestTheWayToASecretDoorPassesForWallUntilItIsEntered(t *testing.T) {
	const store = "door W-E open Store Hall\ntiles Store a=W b=N\n####b##\na $ . #\n#  @  #\n#######\nend\nstart Store\ndoor N-S open Store Vault "
	p, s := sceneOf(t, store)
	if secret := p.secretWays(s, s.Lit); len(secret) > 0 {
		t.Errorf("with no secret, %v are hidden", secret)
	}
	p, s = sceneOf(t, store+"hidden=yes")
	gap := p.plan.Furnishing(s.Lit).Origin.Add(image.Pt(4, 0))
	west, north := p.plan.Opening(house.Exit{Door: 0}).Inside(), p.plan.Opening(house.Exit{Door: 1}).Inside()
	if secret := p.secretWays(s, s.Lit); !secret[gap] || !secret[north] || secret[west] {
		t.Errorf("%v are hidden, and the way runs from %v to %v", secret, gap, north)
	}
	s.Game.Do(world.Command{Verb: world.Go, Object: world.Tile(gap)})
	if secret := p.secretWays(s, s.Lit); len(secret) > 0 {
		t.Errorf("the player is at %v, and %v are hidden", s.Game.Player().Tile, secret)
	}
}

func TestACreatureOfNoKnownKindIsDrawnAsAPersonIfItIsNamedAsOne(t *testing.T) {
	for creature, want := range map[string]bool{
		"Captain_Flint Hall": true, "old_pirate Hall": true,
		"Rex Hall": false, "goblin_cook Hall": false, "Captain_Flint Hall kind=goblin": false,
	} {
		p, _ := sceneOf(t, "room Hall\ncreature "+creature)
		for _, mood := range []world.Mood{world.Chasing, world.Asleep, world.Down} {
			goblin := p.creatureSprite(&house.Creature{Species: "goblin"}, mood, Figure{})
			if isPerson := p.creatureSprite(&p.plan.House.Creatures[0], mood, Figure{}) != goblin; isPerson != want {
				t.Errorf("%s, %v, is drawn as a person: %v", creature, mood, isPerson)
			}
		}
	}
}

func TestADiagramHasThePathsBetweenOutdoorRooms(t *testing.T) {
	p, s := sceneOf(t, "door N-E open Garden Forest")
	diagram, path := image.NewRGBA(p.plan.Extent(0)), p.plan.Doors[0].Corridor()
	p.Diagram(diagram, s, diagram.Rect)
	if middle := path[len(path)/2]; diagram.RGBAAt(middle.X, middle.Y).A == 0 {
		t.Errorf("there is nothing at %v", middle)
	}
}
