package decor

// roles is every part that a person can play. The first is for those whose names say nothing.
var roles = [...]role{
	// Anybody.
	{name: "person", words: "somebody someone stranger visitor guest friend neighbour neighbor villager passenger tourist customer citizen"},
	{name: "woman", words: "lady mother mum mom mummy mama aunt auntie mrs ms miss madam wife sister"},
	{name: "man", words: "gentleman father dad daddy papa uncle mr mister sir husband brother"},
	{
		name: "child", words: "kid toddler youngster orphan twin", age: young,
		clothes: wear("clothes_stripes", anyDye, white), held: "held_balloon",
	},
	{
		name: "girl", words: "daughter niece lass granddaughter", age: young,
		clothes: wear("clothes_dress", anyDye, white), legs: white, held: "held_teddy",
	},
	{
		name: "boy", words: "son nephew lad grandson", age: young,
		clothes: wear("clothes_stripes", anyDye, white), hat: wear("hat_cap", red, white), held: "held_ball",
	},
	{
		name: "granny", words: "grandma grandmother gran nan nana", age: old,
		clothes: wear("clothes_pinafore", anyDye, white), legs: grey, eyewear: "eyes_glasses",
	},
	{
		name: "grandad", words: "grandpa grandfather granddad elder", age: old,
		clothes: wear("clothes_cardigan", anyDye, white), legs: grey, held: "held_cane",
	},

	// Houses.
	{
		name: "cook", words: "chef",
		clothes: wear("clothes_whites", white, red), legs: black, hat: garment("hat_toque"), held: "held_pan",
	},
	{
		name: "baker", words: "confectioner miller",
		clothes: wear("clothes_apron", pink, white), legs: grey, hat: wear("hat_puff", white, pink), held: "held_loaf",
	},
	{
		name: "butler", words: "valet footman servant steward waiter waitress",
		clothes: wear("clothes_tails", black, white), legs: black, held: "held_tray",
	},
	{
		name: "maid", words: "housekeeper housemaid chambermaid nanny",
		clothes: wear("clothes_pinafore", black, white), legs: black, hat: garment("band_frill"), held: "held_duster",
	},
	{
		name: "cleaner", words: "janitor caretaker sweeper sweep",
		clothes: wear("clothes_overalls", grey, blue), legs: blue, hat: wear("hat_kerchief", anyDye, white), held: "held_broom",
	},
	{
		name: "gardener", words: "groundskeeper botanist florist",
		clothes: wear("clothes_apron", cream, forest), legs: umber, hat: wear("hat_straw", straw, green), held: "held_can",
	},
	{
		name: "detective", words: "inspector sleuth investigator spy",
		clothes: wear("clothes_labcoat", grey, wine), legs: umber, hat: wear("hat_brimmed", grey, black), held: "held_lens",
	},
	{
		name: "noble", words: "lord duke duchess earl count countess baron baroness aristocrat",
		clothes: wear("clothes_frock", purple, yellow), legs: white, hat: wear("hood_wig", white, white), held: "held_cane",
	},

	// Castles.
	{
		name: "king", words: "emperor monarch sultan tsar",
		clothes: wear("clothes_ermine", wine, blue), legs: white, hat: garment("band_crown"), held: "held_sceptre",
	},
	{
		name: "queen", words: "empress",
		clothes: wear("clothes_gown", purple, cream), legs: white, hat: garment("band_crown"), held: "held_sceptre",
	},
	{
		name: "prince", words: "heir",
		clothes: wear("clothes_cloak", sky, wine), legs: white, hat: garment("band_tiara"), held: "held_sword",
	},
	{
		name:    "princess",
		clothes: wear("clothes_gown", pink, white), legs: white, hat: garment("band_tiara"),
	},
	{
		name: "knight", words: "paladin champion crusader",
		clothes: wear("clothes_armour", steel, blue), legs: steel, hat: wear("hood_helm", steel, red), held: "held_sword",
	},
	{
		name: "guard", words: "sentry guardsman gatekeeper sentinel",
		clothes: wear("clothes_armour", grey, wine), legs: black, hat: wear("hat_morion", steel, wine), held: "held_spear",
	},
	{
		name: "jailer", words: "gaoler warden turnkey",
		clothes: wear("clothes_tunic", black, brown), legs: umber, hat: wear("hood_cloth", black, grey), held: "held_keys",
	},
	{
		name: "jester", words: "fool joker",
		clothes: wear("clothes_motley", purple, yellow), legs: red, hat: wear("hat_jester", purple, yellow),
	},
	{
		name: "wizard", words: "mage magician sorcerer sorceress warlock enchanter alchemist",
		clothes: wear("clothes_robe", blue, yellow), legs: navy, hat: wear("hat_pointed", blue, yellow), held: "held_staff",
	},
	{
		name: "witch", words: "hag crone enchantress",
		clothes: wear("clothes_robe", black, purple), legs: black, hat: wear("hat_pointed", black, purple), held: "held_broom",
	},
	{
		name: "monk", words: "friar abbot nun abbess priest priestess vicar pilgrim hermit",
		clothes: wear("clothes_robe", grey, straw), legs: umber, hat: wear("hood_cloth", grey, straw), held: "held_candle",
	},
	{
		name: "bard", words: "minstrel musician troubadour singer",
		clothes: wear("clothes_tunic", orange, forest), legs: forest, hat: wear("hat_feathered", wine, white), held: "held_lute",
	},
	{
		name: "smith", words: "blacksmith armourer armorer",
		clothes: wear("clothes_apron", grey, brown), legs: black, hat: wear("hat_kerchief", wine, wine), held: "held_hammer",
	},

	// Spaceships.
	{
		name: "astronaut", words: "cosmonaut spaceman spacewoman",
		clothes: wear("clothes_spacesuit", white, orange), legs: white, hat: wear("hood_space", white, orange),
	},
	{
		name: "crew", words: "crewman crewmate ensign cadet commander navigator lieutenant",
		clothes: wear("clothes_crew", anyDye, black), legs: black,
	},
	{
		name: "pilot", words: "aviator",
		clothes: wear("clothes_scarf", forest, white), legs: tan, hat: garment("band_goggles"),
	},
	{
		name: "engineer", words: "mechanic technician plumber electrician inventor",
		clothes: wear("clothes_overalls", grey, orange), legs: orange, hat: wear("hat_cap", orange, white), held: "held_spanner",
	},
	{
		name: "scientist", words: "chemist researcher physicist biologist",
		clothes: wear("clothes_labcoat", white, purple), legs: grey, held: "held_flask", eyewear: "eyes_glasses",
	},
	{
		name: "doctor", words: "dr doc medic physician surgeon vet dentist healer",
		clothes: wear("clothes_medic", white, teal), legs: teal, hat: garment("band_mirror"), held: "held_bag",
	},
	{
		name: "nurse", words: "matron midwife paramedic orderly",
		clothes: wear("clothes_pinafore", sky, white), legs: white, hat: garment("band_nurse"),
	},

	// Ships.
	{
		name: "captain", words: "skipper admiral officer commodore",
		clothes: wear("clothes_uniform", navy, yellow), legs: white, hat: wear("hat_peaked", white, navy), held: "held_telescope",
	},
	{
		name: "sailor", words: "seaman deckhand mate bosun boatswain mariner lookout cabin_boy",
		clothes: wear("clothes_sailor", white, blue), legs: blue, hat: garment("hat_sailor"),
	},
	{
		name: "pirate", words: "buccaneer corsair smuggler privateer",
		clothes: wear("clothes_frock", wine, white), legs: black, hat: wear("hat_tricorn", black, yellow), held: "held_cutlass", eyewear: "eyes_patch",
	},
	{
		name: "fisher", words: "fisherman fisherwoman angler fishmonger ferryman",
		clothes: wear("clothes_labcoat", yellow, navy), legs: navy, hat: wear("hat_pith", yellow, yellow), held: "held_fish",
	},
	{
		name: "diver", words: "frogman",
		clothes: wear("clothes_spacesuit", teal, black), legs: teal, hat: wear("hood_diving", brass, black),
	},

	// Schools.
	{
		name: "teacher", words: "tutor schoolteacher governess instructor",
		clothes: wear("clothes_cardigan", anyDye, white), legs: grey, held: "held_book", eyewear: "eyes_glasses",
	},
	{
		name: "professor", words: "prof headteacher headmaster headmistress principal dean scholar",
		clothes: wear("clothes_cloak", wine, black), legs: black, hat: wear("hat_mortarboard", black, black), held: "held_map",
	},
	{
		name: "pupil", words: "student schoolboy schoolgirl classmate prefect", age: young,
		clothes: wear("clothes_suit", forest, yellow), legs: grey, hat: wear("hat_cap", forest, yellow), held: "held_book",
	},
	{
		name: "librarian", words: "archivist scribe bookseller",
		clothes: wear("clothes_jumper", anyDye, cream), legs: umber, held: "held_books", eyewear: "eyes_glasses",
	},
	{
		name: "coach", words: "athlete referee footballer trainer",
		clothes: wear("clothes_jumper", red, white), legs: red, hat: wear("band_sweat", white, red), held: "held_ball",
	},
	{
		name: "artist", words: "painter sculptor",
		clothes: wear("clothes_stripes", white, navy), legs: navy, hat: wear("hat_beret", wine, wine), held: "held_palette",
	},

	// Towns.
	{
		name: "mayor", words: "governor banker minister ambassador",
		clothes: wear("clothes_tails", navy, wine), legs: grey, hat: wear("hat_top", black, wine),
	},
	{
		name: "clerk", words: "lawyer secretary manager boss receptionist accountant reporter",
		clothes: wear("clothes_suit", grey, wine), legs: grey, held: "held_letter",
	},
	{
		name: "merchant", words: "shopkeeper trader grocer pedlar peddler vendor seller",
		clothes: wear("clothes_robe", teal, yellow), legs: umber, hat: wear("hat_puff", wine, yellow), held: "held_purse",
	},
	{
		name: "innkeeper", words: "landlord landlady barman barmaid bartender barkeeper brewer",
		clothes: wear("clothes_apron", forest, cream), legs: umber, held: "held_tankard",
	},
	{
		name: "police", words: "policeman policewoman constable cop sergeant police_officer",
		clothes: wear("clothes_uniform", blue, steel), legs: navy, hat: wear("hat_peaked", navy, white),
	},
	{
		name: "firefighter", words: "fireman firewoman",
		clothes: wear("clothes_vest", black, yellow), legs: black, hat: wear("hat_fire", red, yellow), held: "held_axe",
	},
	{
		name: "postie", words: "postman postwoman mailman courier messenger porter",
		clothes: wear("clothes_uniform", red, white), legs: navy, hat: wear("hat_peaked", red, navy), held: "held_letter",
	},
	{
		name: "builder", words: "worker labourer laborer carpenter foreman",
		clothes: wear("clothes_vest", blue, orange), legs: blue, hat: wear("hat_hard", yellow, yellow), held: "held_hammer",
	},
	{
		name: "soldier", words: "general corporal colonel trooper",
		clothes: wear("clothes_uniform", forest, tan), legs: forest, hat: wear("hat_beret", forest, forest),
	},
	{
		name: "clown", words: "juggler",
		clothes: wear("clothes_motley", red, teal), legs: yellow, hat: wear("hood_wig", orange, orange), held: "held_balloon", eyewear: "eyes_nose",
	},
	{
		name: "thief", words: "burglar robber bandit rogue outlaw",
		clothes: wear("clothes_tunic", plum, black), legs: black, hat: wear("hood_cloth", plum, steel), held: "held_dagger", eyewear: "eyes_mask",
	},
	{
		name: "watchman", words: "nightwatchman lamplighter lighthouse_keeper",
		clothes: wear("clothes_scarf", navy, cream), legs: grey, hat: wear("hat_woolly", navy, sky), held: "held_lantern",
	},
	{
		name: "prisoner", words: "convict captive inmate",
		clothes: wear("clothes_stripes", white, black), legs: grey, hat: wear("hat_woolly", white, black),
	},

	// The wilds.
	{
		name: "farmer", words: "peasant farmhand",
		clothes: wear("clothes_overalls", wine, blue), legs: blue, hat: wear("hat_straw", straw, wine), held: "held_fork",
	},
	{
		name: "shepherd", words: "shepherdess goatherd herder",
		clothes: wear("clothes_cloak", green, cream), legs: umber, hat: wear("hat_kerchief", sky, white), held: "held_crook",
	},
	{
		name: "ranger", words: "archer hunter huntress huntsman scout forester",
		clothes: wear("clothes_tunic", green, umber), legs: umber, hat: wear("hat_feathered", forest, red), held: "held_bow",
	},
	{
		name: "warrior", words: "barbarian viking fighter",
		clothes: wear("clothes_tunic", wine, steel), legs: umber, hat: wear("hat_horned", steel, brass), held: "held_sword",
	},
	{
		name: "woodcutter", words: "lumberjack woodsman",
		clothes: wear("clothes_check", wine, black), legs: blue, hat: wear("hat_woolly", orange, cream), held: "held_axe",
	},
	{
		name: "explorer", words: "adventurer archaeologist traveller traveler guide",
		clothes: wear("clothes_tunic", cream, forest), legs: forest, hat: wear("hat_pith", cream, forest), held: "held_map",
	},
	{
		name: "miner", words: "prospector caver dwarf",
		clothes: wear("clothes_overalls", grey, black), legs: black, hat: wear("hat_hard", red, red), held: "held_pick",
	},
	{
		name: "cowboy", words: "cowgirl sheriff rancher",
		clothes: wear("clothes_scarf", sky, red), legs: blue, hat: wear("hat_brimmed", cream, brown),
	},
	{
		name: "fairy", words: "pixie sprite nymph elf",
		clothes: wear("clothes_dress", green, pink), legs: green, hat: garment("band_flowers"), held: "held_wand",
	},

	// Not human.
	{
		name: "robot", words: "android droid automaton cyborg bot", kin: &robots,
		clothes: garment("clothes_casing"),
	},
	{
		name: "ghost", words: "spirit phantom spectre specter wraith poltergeist", kin: &ghosts,
		clothes: garment("clothes_shroud"),
	},
	{
		name: "alien", words: "martian extraterrestrial", kin: &aliens,
		clothes: wear("clothes_crew", plum, steel), legs: plum,
	},
	{
		name: "skeleton", kin: &skeletons,
		clothes: garment("clothes_ribs"),
	},
	{
		name: "troll", words: "goblin ogre orc gremlin", kin: &trolls,
		clothes: wear("clothes_tunic", tan, umber), legs: umber, held: "held_club",
	},
}
