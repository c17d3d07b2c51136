intents:
  join_choir:
    aka: new_singer | joinChoir
    about: Become a singing member of the choir
    form: singer voice first_night reads_music styles background
    reply: Lovely, there'll be a folder waiting for you.
    says: |
      I'd like to join | room for one more voice? | only ever sing in the shower and want to change that | sign me up for the choir pls
      Hello, I'm {singer}, {voice}, hoping to start {first_night} | just moved here, love {styles} and I sing {voice}, can i join
      could I come along {first_night}? [never learnt to read the dots](reads_music=false) mind. {singer}
      {voice} here looking for a choir, [I sight-read well](reads_music=true) | put {singer} down as a new member from {first_night}
      [I've got the deepest voice in the office](voice=bass) and they keep telling me to join you, name's {singer}
      My name is {singer} and I miss singing {styles}. I'm {voice}, free from {first_night}, and [can follow a score](reads_music=true)
      kids have left home so from {first_night} I want to sing again, mostly {styles} | any space for {voice}? its {singer}
      into {styles}, [learn everything by ear](reads_music=false), would you have me
  take_break:
    aka: pause_membership | leaveOfAbsence
    about: Step away from rehearsals for a while
    form: singer away_from back_on
    reply: We'll keep your seat and stop your subs until then.
    says: |
      need a term off | can I pause my subs | doctor says I have to rest my voice for a while | baby's due so I'll be missing for a bit
      I'm away from {away_from} until {back_on} | {singer} here, taking a break till {back_on} | hold my seat, back {back_on}, gone from {away_from}
      on night shifts from {away_from} so no choir for a while | please mark {singer} as on leave starting {away_from}
  faq_audition:
    aka: ask_audition
    about: Asks whether there is an audition
    reply: No auditions, everybody is welcome.
    says: do I have to audition | will you make me sing on my own first | is there a voice test | what if im not good enough | can anyone get in | do you turn people down | auditions?
  faq_subs:
    aka: ask_fees
    about: Asks what membership costs
    reply: Subs are £45 a term.
    says: how much are subs | is it free | cost per term? | what do members pay | do u pay weekly | is it dear to be in the choir | any reduced rate for pensioners
  faq_rehearsals:
    aka: rehearsal_times
    about: Asks when and where the choir practises
    reply: Tuesdays at 7.30 in St Anne's hall.
    says: when do you rehearse | which night is practice | where do you meet | what time does rehearsal finish | is it every week | still in the church hall? | do you practise in the holidays
  faq_concerts:
    aka: performances
    about: Asks about public performances
    reply: We give concerts in April, July and December.
    says: when's the next concert | do you perform in public | where can I hear you | are you doing carols this year | how many gigs a year | can my family come and watch | any shows coming up
slots:
  singer:
    kind: person
    aka: member_name | fullName
    about: name of the singer
    asks: What's the singer's name? | Who am I talking to? | Your full name, please?
    says: my name's {} | I'm {} | this is {} | put me down as {} | the singer is {}
  voice:
    kind: choice
    aka: voice_part | section
    about: section of the choir they sing in
    asks: Which voice part are you? | Soprano, alto, tenor or bass? | How high or low do you sing?
    values:
      soprano: soprano | sop | first soprano
      alto: alto | contralto | second alto
      tenor: tenor | first tenor | high tenor
      bass: bass | basso | bass-baritone
    implies:
      soprano: the highest part there is | I always get the descant | right at the top of the ladies
      alto: the lower women's line | I'm a woman but can't reach top notes | deepish for a lady
      tenor: the higher men's part | high voice for a bloke | same range as Pavarotti
      bass: the lowest you've got | I rumble along at the bottom | think Barry White
    says: I sing {} | put me in the {} section | my voice is {} | I was {} at school | I take the {} line
  first_night:
    kind: date
    aka: start_date
    about: first rehearsal they will attend
    asks: Which will be your first night? | When can you start? | When shall we expect you?
    says: I can start {} | first rehearsal would be {} | I'll try it out {} | expect me for the first time {} | joining you from {}
  away_from:
    kind: date
    aka: break_start
    about: day the break begins
    asks: When are you away from? | When does the break begin? | When do we lose you?
    says: away from {} | my break starts {} | I stop coming {} | pause it from {} | I go off {}
  back_on:
    kind: date
    aka: return_date
    about: day they return after the break
    asks: When are you back? | What's your return date? | Until when?
    says: back {} | I return {} | off until {} | the break ends {} | I'll rejoin you {}
  reads_music:
    kind: bool
    aka: sightReader
    about: whether they can read sheet music
    asks: Do you read music? | Can you follow a score? | Are you comfortable with notation?
    implies:
      true: I read music | I passed grade 5 theory | hand me a score and I'm away | sight-singing is no bother | I teach notation for a living
      false: I can't read music | it's all just dots to me | I learn by ear | wouldn't know a crotchet from a quaver | scores mean nothing to me
  styles:
    kind: list
    aka: genres
    about: kinds of music they enjoy
    asks: Which styles do you enjoy? | What do you like singing? | Favourite genres?
    values: gospel | folk | show tunes | madrigals | pop | sea shanties | jazz standards | Motown | opera choruses
    says: I love {} | I'm into {} | my favourites are {} | happiest singing {} | more {} please
  background:
    kind: text
    aka: sang_before
    about: where they have sung before
    asks: What's your singing background? | Where have you sung before? | Any earlier groups?
    values: school choir | Rock Choir | church | Leeds Philharmonic | a covers band | karaoke nights | university chorus | a barbershop quartet | am-dram | Treorchy Male Voice | youth opera | a folk duo
    says: my background is {} | my only experience is {} | last singing I did was {} | before this it was {} | for past singing put {}
