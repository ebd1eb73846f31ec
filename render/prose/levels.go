package prose

import (
	"strconv"
	"strings"
	"unicode"
)

// Credited says "Nudge, by A. Nobody", or just the title if there is no author.
func Credited(title, author string) string {
	if author == "" {
		return title
	}
	return title + ", by " + author
}

// Sentence ends some words with a full stop, unless they have their own ending.
func Sentence(words string) string {
	if strings.TrimRight(words, ".!?") != words {
		return words
	}
	return words + "."
}

// Steps gives a player's steps in LURD, with nothing after them to spoil a copy.
func Steps(lurd string, won bool) Line {
	switch {
	case lurd == "":
		return Say(Plain, "You have taken no step yet.")
	case won:
		return Say(Plain, "Your solution, "+StepCounts(lurd)+": "+lurd)
	}
	return Say(Plain, "So far, "+StepCounts(lurd)+": "+lurd)
}

// StepCounts measures steps in LURD, as in "33 moves and 8 pushes".
func StepCounts(lurd string) string {
	pushes := 0
	for _, letter := range lurd {
		if unicode.IsUpper(letter) {
			pushes++
		}
	}
	if pushes == 1 {
		return Count(len(lurd), "move") + " and 1 push"
	}
	return Count(len(lurd), "move") + " and " + strconv.Itoa(pushes) + " pushes"
}
