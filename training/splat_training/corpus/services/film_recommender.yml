intents:
  recommendMovie:
    aka: get_rec | movie.suggest
    about: user wants a movie suggestion
    form: genre likedTitle actor director platforms subsOk
    reply: I've got five picks for you.
    says: |
      what should i watch | been scrolling for an hour help | movie night, no clue | gimme a film
      a {genre} movie with {actor} in it | loved {likedTitle}, anything similar on {platforms}? | something directed by {director} starring {actor}
      hey so I only have {platforms} and [I wanna be terrified](genre=horror) | we saw {likedTitle} last week and want more {genre}, [subtitles are fine](subsOk=true)
      my gf is obsessed with {actor}, find us a {genre} one on {platforms} | rough day, [need to laugh](genre=comedy), [too tired to read captions](subsOk=false)
      Film student here. What {genre} pictures did {director} make? | like {likedTitle} but with {actor} | on {platforms}, by {director}, {genre}, same vibe as {likedTitle}
  postReview:
    aka: rate_film | review.add
    about: user wants to review a film they saw
    form: reviewedTitle reviewText
    reply: Your review is up.
    says: |
      i wanna leave a review | just got out of the theater and I have opinions | let me rate something | people need to be warned about this film | where do I write what I thought
      review {reviewedTitle} | finished {reviewedTitle}, got thoughts | post this for {reviewedTitle}, {reviewText} | I'd like to give my verdict on {reviewedTitle}
  askDataSource:
    aka: faq_database
    about: where the film data comes from
    reply: It comes from an open community film database.
    says: |
      where do you get your info | what database is this | is this from imdb | who supplies the cast lists | which api do u use | source for these plots? | who enters all the film details
  askHowPicks:
    aka: faq_algorithm
    about: how suggestions are chosen
    reply: I compare your likes with those of similar viewers.
    says: |
      how do you choose | why'd you suggest that | is it random | what's the algorithm | how do you know my taste | do my likes affect picks | explain your logic
  askTvShows:
    aka: faq_series
    about: whether series are covered
    reply: Only feature films for now.
    says: |
      do you do tv too | what about series | is it movies only | are sitcoms in here | know any shows or just films | miniseries included? | will you add television
  askPlayback:
    aka: faq_watch_here
    about: whether films can be played in the chat
    reply: I can't play films, only link to them.
    says: |
      can I watch it here | where's the play button | do you stream | can i download from you | will it play in this window | so you don't host the films? | is there a built in player
slots:
  genre:
    kind: choice
    aka: category
    about: kind of movie
    asks: Which genre? | What are you in the mood for? | Comedy, horror, romance or action?
    values:
      comedy: comedy | funny | comic
      horror: horror | scary | slasher
      romance: romance | romantic | love story
      action: action | action-packed | action thriller
    implies:
      comedy: the silliest thing you have | make me laugh | lots of jokes
      horror: I want to sleep with the lights on | the creepiest there is | ghosts and gore
      romance: two people falling for each other | the soppiest one | it's valentines
      action: explosions and car chases | the most stunts | big fight scenes
    says: |
      make it {} | a {} movie | feeling like something {} | genre {} | only {} films
  likedTitle:
    kind: text
    aka: seed_movie
    about: a film the user enjoyed
    asks: Name a title you liked. | What's a favorite of yours? | What should it resemble?
    values: Get Out | When Harry Met Sally | alien | Hot Fuzz | Mad Max Fury Road | Amelie | Die Hard | Before Sunrise | the matrix | 3 Idiots | Knives Out | Up
    says: |
      I loved {} | similar to {} | {} is my fave | more like {} | along the lines of {}
  reviewedTitle:
    kind: text
    aka: film_to_rate
    about: the film being reviewed
    asks: Which title are you reviewing? | What did you see? | What's the write-up for?
    values: Dune | Barbie | No Country for Old Men | cats | Past Lives | The Room | Toy Story 4 | Nope | La La Land | tenet | A Quiet Place | Parasite
    says: |
      the review is for {} | I'm rating {} | reviewing {} | put it under {} | my write-up's about {}
  actor:
    kind: person
    aka: star
    about: performer who should appear
    asks: Any actor in mind? | Who should be in it? | Whose face do you want on screen?
    says: |
      starring {} | with {} in the lead | {} should be in the cast | anything {} acts in | featuring {}
  director:
    kind: person
    aka: filmmaker
    about: who directed it
    asks: Any director? | Who should be behind the camera? | Made by whom?
    says: |
      directed by {} | {} as director | one {} directed | from the filmmaker {} | with {} behind the camera
  platforms:
    kind: list
    aka: streaming_svcs
    about: streaming services the user has
    asks: Which platforms do you have? | What do you subscribe to? | Where can you stream?
    values: Netflix | Hulu | Prime Video | Disney Plus | Mubi | Tubi | Peacock | Apple TV
    says: |
      I have {} | has to be on {} | we pay for {} | streaming on {} | I borrow my sister's {}
  subsOk:
    kind: bool
    aka: allow_foreign
    about: whether subtitled films are acceptable
    asks: Are subs OK? | Open to foreign-language films? | Happy with subtitles?
    implies:
      true: subtitles are fine | any language works | I watch Korean stuff all the time | happy to read along | I love world cinema
      false: English only | I hate subtitles | I'll be knitting so can't read the screen | nothing foreign | my kid can't read yet
  reviewText:
    kind: free
    aka: body
    about: the user's opinion
    asks: What's your review? | What did you think? | How was it?
    values: |
      way too long | Gorgeous to look at but I didn't care about anyone in it | cried twice, would cry again | the ending made no sense | Slow first hour, then it grabs you and doesn't let go until the credits, see it on the biggest screen you can | book was better | great score, wooden acting | my dad fell asleep and honestly I envied him
    says: |
      my review is {} | write that {} | my take, {} | tell people {} | verdict, {}
