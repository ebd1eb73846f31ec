package world

func gameVerbs() []*Verb {
	verbs := []*Verb{
		{Name: Map, Synonyms: words{"m"}, Help: "show the rooms that you have seen", wanted: hasDoors},
		{Name: Hint, Synonyms: words{"hints", "clue"}, Help: "get a nudge; ask again for more"},
		{Name: Undo, TakesText: true, Usage: "undo [COUNT]", Help: "take back the last move", rule: (*Game).undo},
		{Name: Redo, TakesText: true, Usage: "redo [COUNT]", Help: "make it again", rule: (*Game).redo},
		{Name: Save, TakesText: true, Usage: "save [NAME]", Help: "keep this game"},
		{Name: Load, Synonyms: words{"restore"}, TakesText: true, Usage: "load [NAME]", Help: "go back to a game that you kept"},
		{Name: Restart, Help: "start this house afresh"},
		{Name: ListGames, Synonyms: words{"games"}, Help: "list the other games that you have begun in this house"},
		{Name: Continue, Synonyms: words{"continue", "resume"}, TakesText: true, Usage: "continue game NUMBER", Help: "go on with one of them"},
		{Name: Levels, Synonyms: words{"level"}, TakesText: true, Usage: "levels [NUMBER]", Help: "list a collection's levels, or go to one", exists: isLevel},
		{Name: Solution, Synonyms: words{"solution"}, Help: "write out your steps in a Sokoban level", exists: isSokoban},
		{Name: Commands, Synonyms: words{"help", "h", "?"}, Help: "list these commands"},
		{Name: Quit, Synonyms: words{"q"}, Help: "stop playing"},
	}
	for _, verb := range verbs {
		verb.anytime, verb.AboutGame = true, true
		if verb.rule == nil {
			verb.rule = func(g *Game, c Command) Reason {
				c.Verb = verb.Name
				g.emit(Asked{c})
				return succeeded
			}
		}
	}
	return verbs
}
