intents:
  update_list:
    aka: setProgress | wl_update
    about: updates a show on ur list
    form: show status episode score dubbed tags rec_by
    reply: list updated!
    says: |
      update my list | binged all night lol | my progress is out of date | add a show
      {show} ep {episode} | mark {show} {status}, {score}/10 | yo just hit episode {episode} of {show}, [english voices](dubbed=true)
      [saw the finale](status=completed) of {show} and im wrecked, {score} out of 10 | put {show} as {status} and tag it {tags}
      [gave up](status=dropped) at ep {episode}, it's a {score} at best | {show}, [japanese audio obv](dubbed=false), {status}
      friend made me start {show}, file under {tags} | rating {score}, tags {tags}, show is {show} | {status}, episode {episode}, {show}
  find_character:
    aka: whoIs | char_lookup
    about: looks up a character profile
    form: character show
    reply: here's their profile
    says: |
      character lookup | who's that guy with the white hair | need a bio for someone | forgot who this girl is | pull up a character card
      who is {character} | {character} from {show} | how old is {character} | cast profiles for {show}
  faq_import:
    aka: mal_sync
    about: importing a list from elsewhere
    reply: upload your XML export on the dashboard
    says: |
      can i import from MAL | anilist sync? | dont wanna retype 300 shows | move my old list here | xml upload? | does it link to kitsu | bring over my history
  faq_spoilers:
    aka: hide_spoilers
    about: spoiler protection
    reply: anything past your episode is blurred
    says: |
      will u spoil stuff | how do spoiler tags work | why's the text blurred | hide plot twists pls | are bios spoiler free | i dont wanna know who dies | spoiler setting?
  faq_manga:
    aka: reading_list
    about: manga support
    reply: manga tracking isn't in yet
    says: |
      do u track manga | light novels? | can i log chapters | is manhwa supported | anime only? | reading list when | webtoons too?
  faq_invite:
    aka: add_to_server
    about: adding the bot to a server
    reply: use the invite button on my profile
    says: |
      how do i add u to my server | invite link? | can my club use this bot | what perms do u need | want u in our discord | can i self host | setup for another guild
slots:
  show:
    kind: text
    aka: title
    about: the anime
    asks: which show? | what are u watching? | title?
    values: One Piece | Attack on Titan | frieren | Spy x Family | Death Note | Cowboy Bebop | jjk | Mob Psycho 100 | Your Lie in April | Haikyuu | Made in Abyss | naruto
    says: |
      the show is {} | it's {} | for {} | anime's called {} | from {}
  character:
    kind: text
    aka: char
    about: character name
    asks: which character? | who? | what's their name?
    values: Levi | Anya Forger | gojo | Spike Spiegel | Nami | L | Hinata | Itachi Uchiha | Reigen | Mikasa | Roronoa Zoro | Fern
    says: |
      the character is {} | look up {} | i mean {} | bio for {} | they call them {}
  status:
    kind: choice
    aka: list_state
    about: where it sits on the list
    asks: status? | where are u with it? | watching, completed, dropped or planned?
    values:
      watching: watching | in progress | ongoing
      completed: completed | finished | done
      dropped: dropped | abandoned | quit
      planned: planned | plan to watch | backlog
    implies:
      watching: keeping up weekly | halfway and hooked | still going
      completed: saw the very last ep | credits rolled on the finale | none left to see
      dropped: most boring thing ever, never again | couldn't go on | bailed on it
      planned: saving it for the holidays | haven't started yet | someday
    says: |
      mark it {} | set to {} | status {} | move to {} | it's {} now
  episode:
    kind: number
    range: 1 120
    aka: ep
    about: last episode seen
    asks: which episode? | how far in? | last one u saw?
    says: |
      ep {} | on episode {} | {} eps in | got to number {} | seen up to {}
  score:
    kind: number
    range: 1 10
    aka: rating
    about: rating out of 10
    asks: score? | how good out of 10? | ur rating?
    says: |
      {}/10 | rate it {} | solid {} out of ten | score {} | i give it a {}
  dubbed:
    kind: bool
    aka: is_dub
    about: watching the dub or not
    asks: dubbed? | english audio? | are u on the dub?
    implies:
      true: watching the dub | english voices | i multitask so it's in english | dub all the way | the english cast is great
      false: subbed | japanese audio | i read the subs | dubs make me cringe | original voices only
  tags:
    kind: list
    aka: labels
    about: personal tags
    asks: any tags? | how should i label it? | file it under what?
    values: comfort | tearjerker | shonen | rewatch | peak | slow burn | isekai | great ost
    says: |
      tag it {} | tags {} | label as {} | file under {} | add the {} tag
  rec_by:
    kind: first_name
    aka: recommender
    about: friend who recommended it
    asks: rec'd by who? | who got u into it? | which friend suggested it?
    says: |
      {} recommended it | rec from {} | blame {} | {} got me into it | credit {} for the tip
