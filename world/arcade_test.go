package world_test

import (
	"slices"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

var arcade = worldtest.Arcade(500)

func TestAHeldCoinStartsTheCabinetAndIsKept(t *testing.T) {
	g := worldtest.Start(t, arcade)
	cabinet, coin := itemNamed(g, "cabinet"), itemNamed(g, "coin")
	if !world.Failed(g.Do(world.Command{Verb: house.Insert, Object: coin})) {
		t.Error("a coin on the floor was inserted")
	}
	do(t, g, world.Take, coin)
	offers := g.Offers(cabinet)
	for _, c := range []world.Command{
		{Verb: house.Insert, Object: coin}, {Verb: world.Use, Object: coin},
		{Verb: world.Put, Object: coin, With: cabinet}, offers[len(offers)-1],
	} {
		if events := g.Do(c); !slices.Contains(events, world.Event(world.ArcadeStarted{Cabinet: cabinet.Item, Coin: coin})) || !g.Holds(coin.Item) {
			t.Errorf("%s gave %v", c.Verb, events)
		}
	}
}

func TestAClickStartsTheCabinetWithoutACoin(t *testing.T) {
	g := worldtest.Start(t, arcade)
	cabinet := itemNamed(g, "cabinet")
	if events := g.Do(g.Obvious(cabinet)[0]); !slices.Contains(events, world.Event(world.ArcadeStarted{Cabinet: cabinet.Item})) {
		t.Errorf("it gave %v", events)
	}
}

func TestAPrizeNeedsItsScoreAndCanBeUndone(t *testing.T) {
	g := worldtest.Start(t, arcade)
	cabinet, token := itemNamed(g, "cabinet").Item, itemNamed(g, "token").Item
	g.Do(world.ScoreReport(cabinet, 490))
	if !g.Hidden(token) || g.Moves() != 0 {
		t.Error("too low a score changed the house")
	}
	g.Do(world.ScoreReport(cabinet, 500))
	if g.Hidden(token) {
		t.Error("the score won nothing")
	}
	g.Do(world.Command{Verb: world.Undo})
	if !g.Hidden(token) {
		t.Error("undo left the prize")
	}
	if !world.Failed(g.Do(world.ScoreReport(itemNamed(g, "coin").Item, 500))) {
		t.Error("a coin took a score")
	}
}

func TestACabinetIsDrawnFullSizeWhateverItsNameAndHasNoDecoy(t *testing.T) {
	g := worldtest.Start(t, "room Arcade\nitem bed Arcade STATIONARY hidden=yes game=invaders\nstart Arcade")
	isDecoy := func(t world.Target) bool { return g.PieceOf(t).Called("arcade_machine") }
	if piece := g.Spot(0).Piece; piece == nil || !piece.Called("arcade_machine") || slices.ContainsFunc(g.Furniture(), isDecoy) {
		t.Errorf("it is drawn as %+v", piece)
	}
}
