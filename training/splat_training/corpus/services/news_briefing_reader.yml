intents:
  GetHeadlines:
    aka: news_query | readNews
    about: Read the latest news on a story
    form: story outlet region public_figure depth
    reply: Here is the latest.
    says: |
      {story} news | {outlet} {region} headlines | what's {outlet} saying about {story} | {public_figure} {story} latest | {depth} update {region}
      I've been in the village with no network for a week, abeg give me the {depth} gist on {story} | anything on {public_figure} in {outlet}
      read me {story} {region} from {outlet} | what has {public_figure} done now | catch me up on {region}, [just one line each](depth=brief)
      everybody at work is arguing about {public_figure} and {story} and I don't know what happened | {outlet} {depth} bulletin
      what's happening | give me the news | any big story I should know about | read headlines from some paper
  ScheduleBriefing:
    aka: daily_digest_setup | setBulletin
    about: Set up a regular news briefing
    form: sections frequency weekday_time weekend_time story_count skip_distressing
    reply: Your briefing is set.
    says: |
      brief me on {sections} {frequency} | {sections} at {weekday_time} on workdays and {weekend_time} weekends | top {story_count} stories {frequency}
      I leave for work early so I'd like {story_count} items of {sections} by {weekday_time}, but on my days off {weekend_time} is better
      {frequency} send {sections} [nothing gory](skip_distressing=true) | digest {story_count} headlines {sections} | weekend bulletin {weekend_time}
      set up {sections} for {weekday_time} before office, [don't filter anything](skip_distressing=false) | make it a habit to read me {sections} {frequency} | {weekday_time} weekdays {story_count} stories
      I'd like a roundup {frequency} with {sections} | can I get news automatically | set up my briefing | I want a digest at a fixed time | schedule a regular bulletin | {story_count} {sections} headlines {frequency} {weekend_time} at weekends
  PauseBriefing:
    aka: stop_digest
    about: Stop the regular briefing
    reply: Briefing paused.
    says: I need a break from all this | stop the morning thing | no more bulletins | I'm travelling, hold them | switch off my digest | don't read to me automatically again | enough of these updates
  SaveArticle:
    aka: read_later
    about: Save the current article
    reply: Saved for later.
    says: keep this one | I'll finish it at home | bookmark it | hold on to that piece | add to my reading pile | I want to show my husband this later | don't lose that report
  NextStory:
    aka: skip
    about: Skip to the next story
    reply: Moving on.
    says: skip | heard this already | not interested, move on | what else | pass that one | go to the following item | this one is boring
  WhoReported:
    aka: source_check
    about: Asks where the current report came from
    reply: The source and byline are shown under the story.
    says: says who | where did you get that | is this one genuine | who wrote it | can I trust this | which paper carried it | has anyone else confirmed that
slots:
  story:
    kind: text
    aka: topic
    about: news story or subject
    asks: Which story? | News about what?
    values: fuel subsidy | the lecturers' strike | interest rates | the grid collapse | minimum wage talks | cocoa prices | the climate summit | flooding | the census | AI regulation | the cabinet reshuffle | cost of living | the new refinery | cholera vaccines | student loans | the moon landing | data tariff hike
    says: it's about {} | the story is {} | I want to hear about {} | focus on {}
    answers: I'm tired of the election, give me {} | this matter of {} | mainly {} please
    changes: change the story to {} | leave {old}, tell me about {}
    any: whatever is biggest
  outlet:
    kind: text
    aka: publisher | source
    about: news outlet to read from
    asks: From which outlet? | Any preferred source?
    values: Punch | Channels TV | Premium Times | Reuters | Al Jazeera | BBC Pidgin | This Day | The Cable | Vanguard | Financial Times | Daily Trust | Arise News | Rest of World | The Economist | Nairametrics | Associated Press | Semafor
    says: from {} | use {} as the source | as reported by {} | check {}
    answers: CNN is too noisy, use {} | my father swears by {} | try {} first
    changes: get it from {} instead | read {}, not {old}
    any: any reliable one | I don't mind the source
  region:
    kind: country
    aka: country
    about: country the news concerns
    asks: News for which country? | Which country?
    says: in {} | concerning {} | what's going on in {} | the country is {}
    answers: I live in Togo but I want {} | my daughter is in {} so there | let's do {}
    changes: make the country {} | news for {}, not {old}
    any: worldwide is fine
  public_figure:
    kind: person
    aka: person_in_news
    about: person the news is about
    asks: About anyone in particular? | Which person?
    says: involving {} | where {} is mentioned | the person is {} | about what {} said
    answers: not Senator Bello, the other one, {} | that minister, {} | I think the name is {}
    changes: I meant {} as the person | about {} rather than {old}
    any: nobody in particular
  depth:
    kind: choice
    aka: length
    about: how much detail
    asks: Brief or detailed? | How much detail?
    values:
      brief: brief | short | quick
      full: full | detailed | in-depth
    implies:
      brief: just one line each | I only have two minutes | spare me the long grammar | not the whole thing
      full: leave nothing out | I'm in traffic, I have all day | I wouldn't mind the background too | don't summarise it
    says: the {} version | keep it {} | I want a {} report | make it {}
    answers: today, {} | ehn, {} is okay | I prefer {} if you can
    changes: give me the {} version instead | not {old}, make it {}
  sections:
    kind: list
    aka: categories
    about: sections in the briefing
    asks: Which sections? | What should the briefing cover?
    values: politics | business | technology | world affairs | health | Nollywood | exchange rates | education | oil and gas | opinion | science | local traffic | agriculture | celebrity gossip
    says: cover {} | include {} | I follow {} | put {} in it
    answers: for my work I need {} | no crime, only {} | let me start with {}
    changes: add {} | include {} too | remove {old} | I'm tired of {old} | replace {old} with {}
    any: a bit of everything
  frequency:
    kind: text
    aka: repeat
    about: how often the briefing comes
    asks: How often? | How frequently do you want it?
    values: every day | every other day | daily | three times a week | every third day | four days a week | each day except Friday | on alternate days | five times weekly | most days | every single day | twice a week | once every 48 hours | seven days a week | day in day out | every couple of days
    says: send it {} | I want it {} | repeat {} | it should come {}
    answers: hourly would finish me, so {} | let's say {} | I think {} is enough
    changes: make it come {} instead | send it {} rather than {old}
  weekday_time:
    kind: time
    aka: workday_slot
    about: time of the briefing on working days
    asks: What time on weekdays? | When on working days?
    says: weekdays at {} | on workdays {} | Monday to Friday make it {} | during the week at {}
    answers: I wake at 5 but send it {} | by {} when I'm in the bus | say {}
    changes: move the weekday one to {} | workdays {} instead of {old}
  weekend_time:
    kind: time
    aka: weekend_slot
    about: time of the briefing at weekends
    asks: And at weekends? | What time on Saturday and Sunday?
    says: weekends at {} | on my days off {} | Saturdays and Sundays {} | at the weekend make it {}
    answers: church is at 9 so {} | ah, {} please, I'll be resting | maybe {}
    changes: shift the weekend one to {} | weekends {} not {old}
    any: any time, I'm at home
  story_count:
    kind: number
    range: 2 15
    aka: items
    about: number of stories in each briefing
    asks: How many stories? | How many items each time?
    says: just {} stories | top {} headlines | limit it to {} items | read {} each time
    answers: 20 is too plenty, {} | like {} | give me {} and we'll see
    changes: make it {} stories | read {} items, not {old}
  skip_distressing:
    kind: bool
    aka: family_safe
    about: whether to leave out violent or upsetting stories
    asks: Leave out upsetting stories? | Should I filter violent news?
    implies:
      true: nothing gory | my children will be listening | I can't stomach killings with breakfast | I can do without the horror
      false: don't filter anything | I can handle it | give me the bad with the good | yes keep the ugly ones in
remarks: my uncle sold newspapers for 30 years | light has been off since 2 | Chidi believes everything he reads | I was in Abuja last month | this speaker was a wedding gift | bread is now 1,500 naira
unsupported: I want to place an obituary | publish my article | tell me who to vote for | deliver the print paper to my house | delete that story about me | sell my shares
