package parse

import "latchkey/world"

// Trouble is the kind of a Problem.
type Trouble uint8

// The kinds of trouble. Those from What on are questions.
const (
	UnknownVerb Trouble = iota
	NoSuchThing
	NoSuchDoor
	UnknownDoor
	NoSuchRoom
	NoWayBack
	NoKeypad
	CannotDo
	AlreadyNear
	StockReply    // Words has it, about the Subject
	OnlyMentioned // in the Subject's sentence
	Reminded      // of the author's sentence in Words
	Whereabouts   // of the Subject
	NotSeen
	NotSure    // but there is a Suggestion
	Withdrawn  // the player was not sure
	OnlyAPiece // of a block room, which Words explain
	ExtraWords
	NoIt
	OneAtATime
	NothingLeft
	NothingToRepeat
	NobodyHere
	NobodyAsks
	NoSuchTopic // Words has how many there are
	What
	Which
	IntoWhat
	WhatCode
	WhatAnswer
	AreYouSure
)

// Problem is why some words are not yet a command.
type Problem struct {
	Trouble    Trouble
	Command    world.Command // as far as it was understood
	Words      string        // the words at fault
	Suggestion string        // a whole command that may have been meant
	Subject    Subject
	Choices    []world.Target
	forTool    bool // the choices are for the command's With
}

// IsQuestion reports whether the next line may be an answer.
func (p *Problem) IsQuestion() bool { return p.Trouble >= What }

// isWall reports whether the words were a point of the compass, and no door lies that way.
func (p *Problem) isWall() bool { return p.Trouble == NoSuchDoor && isCompassPoint(p.Words) }
