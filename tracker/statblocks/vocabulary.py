"""The English words by which a sentence is told from a name, and a creature from a thing."""

from typing import TypeVar

from tracker.engine.model.weapon import ARMS

T = TypeVar("T")


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def meanings(spellings: dict[T, str]) -> dict[str, T]:
    """From each meaning with the words for it, each word with its meaning."""
    return {word: meaning for meaning, text in spellings.items() for word in text.split()}


# What a creature is, whether or not the bestiary has its figures. Each is a name's last word.
KINDS = words("""
    aarakocra abomination alligator angel anhkheg ankheg annis ant antelope ape apparition
    automaton baboon badger banshee barghest barracuda basilisk bat bear beastman beaver bee
    beetle behemoth beholder bird bison boar boggart boggle brownie buffalo bugbear bull
    bullywug caecilia camel cat catfish catoblepas caveman centaur centipede changeling chimera
    cobra cockatrice cockroach colossus construct cougar cow crab crabman crawler crayfish
    crocodile crow cube cyclops deer demon derro devil devourer dinosaur djinni dog dolphin
    doppelganger doppleganger dragon drake drow dryad duergar dwarf eagle eel efreeti elemental
    elephant elf elk ettin faerie fairy falcon faun ferret fiend firenewt fishman frog frogman
    fungus gargoyle gecko genie ghast ghost ghoul giant gibberling gnoll gnome goat goblin golem
    gorgon gorilla grell gremlin griffin griffon grub hag halfling harpy hawk hellhound heucuva
    hippocampus hippogriff hippopotamus hobgoblin homunculus hornet horror horse hound huecuva
    hulk hydra hyena hyenodon imp jackal jackalwere jaguar jelly jellyfish jermlaine kelpie
    kenku kobold kraken lamia lamprey larva leech leopard leprechaun leucrotta lich lion lizard
    lizardfolk lizardman locust lurker lycanthrope lynx maggot mammoth manticore mantis marid
    mastiff mastodon medusa mephit mermaid merman merrow mimic minotaur mite mold mongrelman
    monkey moth mould mule mummy mutant myconid naga neanderthal necrophidius newt nixie norker
    nymph octopus ogre ooze orc ostrich otyugh owl owlbear ox panther parasite pegasus peryton
    phantom phoenix piercer pig piranha pixie poltergeist pony pteranodon pterodactyl pudding
    puma python quickling rat ratling ratman rattlesnake raven redcap revenant rhagodessa rhino
    rhinoceros roc roper salamander satyr scarecrow scorpion serpent shade shadow shark shedu
    shrew shrieker siren skeleton skunk slime slug snail snake specter spectre sphinx spider
    spirit sprite squid stag stalker stegosaurus stirge svirfneblin swarm swine sylph tarantella
    tarantula tasloi tengu termite thoul tick tiger titan toad trapper treant troglodyte troll
    turtle undead unicorn vampire vegepygmy viper vulture warg wasp weasel weird werebear
    wereboar wererat weretiger werewolf whale wight wisp wolf wolverine worg worm wraith wyrm
    wyvern xvart yeti zombie
""")
# What a person does.
ROLES = words("""
    acolyte adept adventurer alchemist apprentice archer assassin bandit barbarian beast
    berserker bodyguard boss bowman brigand buccaneer captain cavalier champion chief chieftain
    cleric commander creature crossbowman cultist cutthroat dervish druid fanatic fighter
    footman guard guardian guardsman henchman hermit hunter illusionist jailer king knight
    leader lieutenant lookout lord mage magic-user man marauder mercenary merchant miner minion
    monk monster necromancer noble nomad officer outlaw paladin patrol peasant pilgrim pirate
    priest priestess prisoner queen raider ranger robber ruffian sailor scout sentinel sentry
    sergeant servant shaman slave slaver smuggler soldier sorcerer sorceress spearman statue
    subchief swordsman thief thug torturer trader tribesman veteran villager warden warlock
    warlord warrior watchman witch wizard woman worker
""")
# What a creature is, too broadly to be its name.
SORTS = words("""
    aberration animal construct demon devil dwarf elemental elf fairy fey fiend gnome halfling human
    humanoid insect monstrosity plant reptile undead vermin
""")
# These are fought only if the text says that they attack.
PEACEFUL = words("""
    adventurer antelope bat beaver bee bird camel cat cow crow deer dolphin elk fairy falcon
    frog goat hermit horse maggot man merchant miner monkey moth mule noble ox peasant pig
    pilgrim pony prisoner raven servant slave snail spirit trader villager woman worker
""")
ANY_ARM = "|".join(sorted(ARMS))  # as a pattern
OBJECTS = words("""
    altar bar barrel barricade barrier boat boulder bridge cage cart ceiling chain chest coffin
    column crate crystal door doorway floor gate grate hatch idol lid lock mirror net padlock
    pillar portal portcullis raft rope rubble sarcophagus seal ship shutter table trap trapdoor
    vine wagon wall web window
""")
PLACES = words("""
    alcove antechamber area armory armoury arsenal attic balcony barn barrack belfry bridge
    burrow camp cave cavern cell cellar chamber chapel chasm cistern clearing cloister closet
    corridor courtyard crypt den dormitory entrance forge foyer gallery garden gate gatehouse
    grotto hall hallway hut jail kennel kitchen laboratory lair lake larder ledge library maze
    midden nave nest nursery ossuary pantry passage pen pit pond pool post prison quarter
    refectory room sanctum sewer shaft shrine smithy stable stair storage study temple tomb
    tower treasury tunnel vault well workshop
""")
# What an encounter may be called after.
EVENTS = words("""
    act adventure ambush appendix assault attack battle chapter confrontation encounter event
    fight finale level monster part raid scene session showdown siege skirmish trap wave
""")
# Several creatures together, as in `a pack of six wolves`.
GROUPS = words("""
    band brood cluster colony company family flock gang group herd hive horde mob nest pack
    party patrol pride squad swarm total tribe troop
""")
# A number before one of these counts no creatures.
MEASURES = words("""
    area arrow bed chair chance coin cp damage day ep feet foot ft gem gp hd hour hp inch kg lb
    level mile piece point potion pound pp room round sp time torch turn week yard year
""")
# Nor does a number after one of these.
NUMBERED = words("area areas chamber cave hex level lvl location page room rooms table")
# The games that a title may say its creature is for, as a pattern.
SYSTEM = (
    r"ose|osr|osric|b/x|bx|a?d&d|od&d|[012]e|becmi|bfrpg|s&w|lotfp|acks|holmes|white ?box|"
    r"labyrinth lord|swords (?:&|and) wizardry|old.school essentials|basic fantasy"
)
# What tells one of a kind from another, as a pattern.
AGE_OR_SIZE = (
    "young|juvenile|adult|mature|old|ancient|small|medium|large|huge|lesser|greater|common|normal"
)
ARTICLES = words("a an another each her his its some the their these this those")
# These join the parts of one name: `Odo de Vere`.
PARTICLES = words("al ap bin da de del della der di du el ibn la le van von")
# These may open a sentence, and are no part of its subject.
ADVERBS = words("""
    actually additionally afterward afterwards again alas already also anyway apparently besides
    certainly clearly consequently currently elsewhere eventually finally fortunately furthermore
    hence here however indeed initially instead lastly later likewise luckily meanwhile moreover
    naturally nearby nevertheless next nonetheless normally now obviously occasionally often
    otherwise overhead perhaps presently sadly similarly sometimes soon still suddenly then
    therefore thus unfortunately usually yet
""")
# A noun phrase ends before one of these.
BREAKS = words("""
    about after against along also although amid among and anyone are around as at atop be because
    been before behind beneath beside besides between beyond but by called can despite during
    currently down everyone for from had has have he here if in inside into is it led may must
    named near no not now of on onto or out over per plus she someone still than that then there
    they through to under unless until up upon usually was were when which while who whoever
    will with within would
""")
VERBS = words("""
    act animate appear arrive attack awaken block burst carry charge cling come contain crawl
    crouch doze drop dwell eat emerge feed fight gnaw graze guard hang haunt hide hold hunt
    inhabit keep lair leap lie live lurk make nest occupy patrol perch play provide prowl reside
    rest rise roam roost send sit sleep slither stalk stand swim use wait wake wander watch wear
    wield
""")
