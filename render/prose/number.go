package prose

import (
	"slices"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/plaintext"
)

var (
	pluralVerbs = map[string]string{"is": "are", "has": "have", "does": "do", "fits": "fit", "swings": "swing", "comes": "come", "leaves": "leave"}

	singularEndings = []string{"ss", "us", "is", "'s", "’s"}
	singularsInS    = []string{"atlas", "canvas", "gas", "lens", "summons", "thermos"}
	pluralsWithoutS = []string{"children", "dice", "feet", "geese", "men", "mice", "people", "teeth", "women"}
)

// isPlural guesses a name's number, which a house file does not give.
func isPlural(name string) bool {
	head, _, _ := strings.Cut(strings.ToLower(name), " of ") // a bunch of keys is one thing
	noun := head[strings.LastIndex(head, " ")+1:]
	if len(noun) < 3 || !strings.HasSuffix(noun, "s") {
		return slices.Contains(pluralsWithoutS, noun)
	}
	return !slices.Contains(singularsInS, noun) && !slices.ContainsFunc(singularEndings, func(end string) bool { return strings.HasSuffix(noun, end) })
}

// agreeing returns a verb in the form that its subject takes. Any other word stays as it is.
func (t teller) agreeing(subject world.Target, verb string) []Span {
	if plural, changes := pluralVerbs[verb]; changes && subject.Kind == world.AnItem && t.areSeveral(subject) {
		return verbatim(plural)
	}
	return verbatim(verb)
}

// areSeveral is isPlural for an item. James is one person, whatever his name ends in.
func (t teller) areSeveral(item world.Target) bool {
	name := parse.Name(t.Game, item)
	return isPlural(name) && (!t.IsPerson(item) || plaintext.Capitalised(name) != name)
}

// theIs begins a clause about a target: "the door is", "the brogues are".
func (t teller) theIs(target world.Target) []Span {
	return slices.Concat(t.the(target), verbatim(" "), t.agreeing(target, "is"))
}

// oneOf puts "a" or "an" before a noun.
func oneOf(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// hasNoArticle reports whether a name goes without "the", as "my hat" and "Mr Jones" do.
func hasNoArticle(name string) bool {
	first, _, several := strings.Cut(strings.ToLower(name), " ")
	return several && slices.Contains([]string{"the", "my", "your", "mr", "mrs", "ms", "miss", "dr", "sir", "aunt", "uncle", "professor"}, strings.TrimSuffix(first, "."))
}

// hasTitle reports whether a name is somebody's, as "Doctor Okafor" is and "doctor's bag" is not.
func hasTitle(name string) bool {
	title, rest, _ := strings.Cut(name, " ")
	isTitle := slices.Contains([]string{"doctor", "captain", "colonel", "king", "queen", "lord", "lady", "father", "nurse", "sergeant"}, strings.ToLower(title))
	return isTitle && rest != "" && plaintext.Capitalised(rest) == rest
}
