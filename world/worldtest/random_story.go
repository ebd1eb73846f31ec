package worldtest

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
)

var (
	people    = []string{"cook", "Doctor_Okafor"}
	flags     = []string{"fed", "power", "mess"}
	topics    = []string{"captain", `"Why, and when?"`}
	bareVerbs = []string{"sing", "wait", "jump"}
)

// cast declares the people and the things that a story needs.
func (w *writer) cast() {
	w.write("player Mira look=girl Humming {power} bars, you want to sing.")
	for _, person := range people {
		w.write("person", person, w.pick(w.rooms...), w.maybe(8, "hidden=yes"))
	}
	w.write("scenery mural", w.pick(w.rooms...), "You could jump.")
	w.write("item cloak", w.pick("player", w.rooms[0], "cook"), "USE wear", "worn=yes")
	w.write("item table", w.pick(w.rooms...), "STATIONARY surface=yes")
	w.write("item safe", w.pick(w.rooms...), "STATIONARY container=locked code=1871")
	w.write("words cloak cape")
	w.items = append(w.items, "cloak", "table", "safe", "mural")
	w.containers = append(w.containers, "safe")
}

func (w *writer) story(rules int) {
	for range rules {
		head := "on " + w.cause() + w.maybe(2, " if "+w.condition()) + w.maybe(4, " once") + ":"
		effects := []string{w.storyEffect()}
		for w.OneIn(2) {
			effects = append(effects, w.storyEffect())
		}
		w.lines = append(w.lines, head+"\n  "+strings.Join(effects, "\n  "))
	}
	w.write("describe", w.pick(slices.Concat(w.rooms, w.items, people)...), "if", w.condition()+": It has {mess} stains.")
}

func (w *writer) cause() string {
	room, person := w.pick(w.rooms...), w.pick(people...)
	return w.pick(
		w.pick(verbs...)+" "+w.anyItem(), w.pick("knock", "open", "close")+" "+w.pick(w.exits...), w.pick(bareVerbs...)+w.maybe(2, " in "+room),
		"talk to "+person, "ask "+person+" about "+w.pick(topics...), w.pick("give ", "show ")+w.anyItem()+" to "+person,
		"answer "+w.pick("echo ", "")+"to "+w.pick("mural", person), "go "+w.pick(w.pick(w.exits...), room+" SW"), "anything in "+room,
		"start", "enter "+room, "leave "+room, w.pick("turn", "turn 4", "every 3"),
	)
}

func (w *writer) condition() string {
	test := w.maybe(3, "not ") + w.pick(
		w.pick(flags...), w.pick(flags...)+w.pick(" < ", " >= ", " != ")+strconv.Itoa(1+w.IntN(3)), "holding "+w.anyItem(), "wearing cloak",
		w.pick("player", "cook", w.anyItem())+" in "+w.pick(w.rooms...), w.anyItem()+" in "+w.pick("table", "cook"), "seen "+w.pick(w.rooms...),
		w.pick(w.rooms...)+" is dark", w.pick(w.exits...)+" is "+w.pick("open", "closed", "locked", "hidden"), w.anyItem()+" is "+w.pick("lit", "hidden", "gone"),
	)
	if w.OneIn(3) {
		return test + w.pick(" and ", " or ") + w.condition()
	}
	return test
}

func (w *writer) storyEffect() string {
	flag, room, person := w.pick(flags...), w.pick(w.rooms...), w.pick(people...)
	return w.pick(
		w.pick("set ", "clear ", "add ")+flag, "add "+flag+" "+w.pick("2", "-1"), "say It is {"+flag+"}.", w.pick("stop No.", "points 3"),
		"move "+w.pick("player", person)+" "+room, "move "+w.anyItem()+" "+w.pick(w.anyPlace(), "player", "table", person), "give cloak",
		w.pick("hide ", "reveal ", "reveal ")+w.pick(w.anyItem(), person, w.pick(w.exits...)), w.pick("close ", "lock ", "open ", "open ")+w.pick(w.pick(w.exits...), "safe"),
		w.pick("darken ", "light ", "light ")+room, w.pick("follow ", "follow ", "stay ")+person, w.pick(w.effect(), "say Well."),
	)
}

// storyCommands returns what can be said, or done with no noun, in a house with a story.
func storyCommands(g *world.Game) (commands []world.Command) {
	for _, verb := range g.Story.BareVerbs() {
		commands = append(commands, world.Command{Verb: verb})
	}
	for _, t := range g.Targets() {
		if g.IsPerson(t) {
			for _, topic := range g.Topics(t.Item) {
				commands = append(commands, topic.Ask)
			}
		}
		if g.Story.TakesAnswers(t.Thing()) {
			commands = append(commands, world.Command{Verb: world.Answer, Object: t, Text: "echo"}, world.Command{Verb: world.Answer, Object: t, Text: "nonsense"})
		}
	}
	return append(commands, g.Offers(world.Self())...)
}
