package decor

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"latchkey/world/house"
)

// traits is what a name says of a person. Any of it may be missing.
type traits struct {
	role    *role
	kin     *kin
	age     age
	pronoun house.Pronoun
}

// Words that say something whatever the role.
var (
	sheWords = setOf(`woman lady mother mum mom mummy mama aunt auntie mrs ms miss madam wife sister girl daughter niece lass
		granddaughter granny grandma grandmother gran nan nana queen empress princess duchess countess baroness waitress
		sorceress enchantress nun abbess priestess spacewoman fisherwoman headmistress governess schoolgirl landlady barmaid
		policewoman firewoman postwoman shepherdess huntress cowgirl`)
	heWords = setOf(`man gentleman father dad daddy papa uncle mr mister sir husband brother boy son nephew lad grandson
		grandad grandpa grandfather granddad king emperor prince lord duke earl baron headmaster schoolboy`)
	oldWords   = setOf("old elderly aged ancient hermit crone")
	youngWords = setOf("young little")
	// What follows a title is a name, so Captain_Cook is no cook.
	titles = setOf("mr mrs ms miss aunt auntie uncle granny grandma grandad grandpa dr doctor nurse professor captain inspector king queen prince princess")
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var roleWords = sync.OnceValue(func() map[string]*role {
	known := map[string]*role{}
	for i := range roles {
		for word := range strings.FieldsSeq(roles[i].name + " " + roles[i].words) {
			known[word] = &roles[i]
		}
	}
	return known
})

// traitsOf reads a name. The last word for a role picks it, but any trade comes before
// age, sex and kin: a pirate_girl is a young pirate, and a butler_robot wears tails.
func traitsOf(name house.Name) (t traits) {
	words := tellingWords(name)
	for i, word := range words {
		t = traitsOfWord(word).over(t)
		if i > 0 {
			t = traitsOfWord(words[i-1] + "_" + word).over(t)
		}
	}
	return t
}

// tellingWords drops the words of a name that are about somebody or something else.
func tellingWords(name house.Name) []string {
	if _, owned, found := strings.Cut(strings.ReplaceAll(string(name), "’", "'"), "'s"); found {
		name = house.Name(owned)
	}
	words := splitWords(name)
	if of := slices.Index(words, "of"); of > 0 {
		words = words[:of]
	}
	if title := slices.IndexFunc(words, func(word string) bool { return titles[word] }); title >= 0 {
		words = words[:title+1]
	}
	return words
}

func traitsOfWord(word string) (t traits) {
	if r := roleWords()[word]; r != nil {
		t = traits{role: r, kin: r.kin, age: r.age}
	}
	switch {
	case sheWords[word]:
		t.pronoun = house.She
	case heWords[word]:
		t.pronoun = house.He
	case oldWords[word]:
		t.age = old
	case youngWords[word]:
		t.age = young
	}
	return t
}

// over fills in what is missing from the traits of earlier words.
func (t traits) over(earlier traits) traits {
	if t.role == nil || !t.role.isTrade() && earlier.role != nil && earlier.role.isTrade() {
		t.role = earlier.role
	}
	t.kin = cmp.Or(t.kin, earlier.kin)
	t.age = cmp.Or(t.age, earlier.age)
	t.pronoun = cmp.Or(t.pronoun, earlier.pronoun)
	return t
}
