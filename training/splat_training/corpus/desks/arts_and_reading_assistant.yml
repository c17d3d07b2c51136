intents:
  Artwork.Search:
    aka: find_painting
    says: |
      Find the painting called The Fighting Temeraire | There's one with melting clocks on a beach, can you pull it up? | Show me works by the artist Amrita Sher-Gil | I'd like to see Girl with a Pearl Earring
  Artwork.AddToCollection:
    aka: save_to_my_gallery
    reply: It's in your collection.
    says: |
      Add this artwork to my Impressionists collection | The Great Wave belongs with the others in Blue Things | I don't want a print, just keep Nighthawks in my favourites | Put Tutu by Enwonwu into African Masters
  Artwork.RemoveFromCollection:
    aka: drop_from_my_gallery
    says: |
      Remove The Scream from my collection | I've gone off Klimt, so The Kiss can leave Gold Mood | I added Guernica to the wrong board, take it out | Delete the second Rothko from Calm Colours
  Artwork.OrderPrint:
    reply: Your print ships this week.
    aka: buy_poster
    says: |
      Order an A2 print of Starry Night | I want Water Lilies hanging over my sofa, have a framed copy delivered | Buy the Frida Kahlo from my collection as a poster | One canvas of Shakuntala, 60 by 90
  Artwork.Share:
    aka: send_painting_to_friend
    says: |
      Share this artwork with Beatriz | My art teacher would love this Basquiat, get it to her | Text Tom the Vermeer from my search | Post American Gothic to the family chat
  Artist.GetDetails:
    aka: about_the_painter
    says: |
      Tell me about the artist El Anatsui | I keep seeing the name Yayoi Kusama, who is she? | Leave the exhibition aside, where was Caravaggio born and how did he die? | Was M F Husain self-taught?
  Artist.Follow:
    aka: get_painter_updates
    says: |
      Follow the artist Kehinde Wiley for me | Whenever Banksy does something new I want to hear of it | Keep me posted on any future Hockney artwork | Subscribe to Zanele Muholi
  Exhibition.Find:
    aka: whats_on_in_galleries
    says: |
      Which exhibitions are on in Chicago this month? | I have a free afternoon in Delhi and fancy looking at some sculpture | What's showing at Zeitz MOCAA? I'll sort tickets later | Any Monet shows coming to London?
  Exhibition.BookTicket:
    aka: reserve_gallery_entry
    reply: Your entry slot is booked.
    says: |
      Book two tickets for the Van Gogh exhibition on Sunday | Get Mum and me into the Rijksmuseum at eleven tomorrow | Reserve the 3 pm slot for that Picasso show you found | MoMA, Friday, one student
  Exhibition.Rate:
    aka: score_gallery_show
    says: |
      Rate the Cezanne exhibition four stars | Just left the Kochi Biennale and it's a ten out of ten | Infinity Rooms wasn't worth the ticket, two of five | Give the Summer Show at the RA a 3
  AudioGuide.Start:
    aka: narrate_my_visit
    says: |
      Start the audio guide for the Egyptian wing | I'm in room 12 with my earphones in, talk me through what's here | Play the commentary for this exhibition in Hindi | Begin at stop 204
  Theatre.FindPerformance:
    aka: stage_listings
    says: |
      Find theatre performances in Leeds next weekend | Is anybody staging Death and the King's Horseman this year? | Before I book, what nights is Macbeth on at the Globe? | What's on at Prithvi on Friday?
  Theatre.BookSeats:
    aka: buy_play_tickets
    says: |
      Book three seats in the stalls for The Mousetrap | It's our anniversary, get us into The Lion King on the 18th | Take row C for the Saturday performance of Hamlet | Two for Swan Lake, balcony, tonight
  Theatre.ExchangeSeats:
    aka: swap_play_date
    says: |
      Exchange my Othello seats for the Sunday matinee | I'm working the night we're meant to see Matilda, can we go Thursday? | I booked the balcony for Cats but want to switch to the stalls | Move our Wicked from the 4th to the 11th
  Book.Search:
    aka: look_up_title
    says: |
      Search for the book Half of a Yellow Sun | It's a novel about a boy in a lifeboat with a tiger, what's it called? | Don't borrow anything, just list what R K Narayan wrote | Look up The Left Hand of Darkness
  Book.Borrow:
    aka: library_loan
    reply: The library is holding it for you.
    says: |
      Borrow Middlemarch from the library for me | I don't want to pay for Educated, have the Oakland branch lend it | Check out the copy of Dune from that search on my card | Take out Nervous Conditions for three weeks
  Book.RenewLoan:
    reply: You can keep it three more weeks.
    aka: extend_due_date
    says: |
      Renew my loan of Wolf Hall | Shantaram is due tomorrow and I'm only halfway | Can I keep the two I borrowed for another fortnight? | Extend Pachinko till the 30th
  Book.AddToReadingList:
    aka: want_to_read
    says: |
      Add Homegoing to my reading list | Everyone is talking about James and I should get to it someday | No need to borrow it now, note The Covenant of Water for later | Put Piranesi on Summer Pile
  Book.LogProgress:
    aka: update_page_reached
    says: |
      Log my progress as page 212 in Beloved | I got through three more chapters of Emma on the train | Mark my reading of Sapiens at sixty percent | Finished Americanah last night
  Audiobook.Play:
    aka: listen_to_narration
    says: |
      Play the audiobook of Born a Crime | My eyes are tired, let Stephen Fry carry on with Sherlock Holmes | Start Becoming from chapter five on the speaker | Resume The Hobbit where I dozed off
  Poem.Recite:
    aka: read_verse_aloud
    says: |
      Recite the poem Still I Rise | I'd love to hear the one about two roads in a yellow wood | Don't write your own, read me some real Tagore | Say Sonnet 18 for me
  Poem.Compose:
    aka: write_new_verse
    says: |
      Compose a poem for my mother's sixtieth | I need four original rhyming lines for Dave's leaving card | Make up a haiku on the harbour that I can recite tonight | Limerick about a cat called Biscuit
  Magazine.Subscribe:
    aka: start_periodical
    reply: Your first issue is coming.
    says: |
      Subscribe me to Granta magazine for a year | I'd like The New Yorker coming through my door every week | Sign me up for the print edition of Caravan | Twelve issues of Artforum, starting January
  Magazine.Unsubscribe:
    aka: stop_periodical
    says: |
      Unsubscribe me from The Paris Review | The Atlantic is piling up unread and I want no more of them | I subscribed to Frieze for the trial only, end it | Stop Vogue after this issue
  Workshop.Find:
    aka: browse_craft_classes
    says: |
      Find pottery workshops near Decatur | I've always wanted to try batik, does anyone teach it around here? | Is there a weekend class with a real artist for watercolour beginners? | Life drawing on Tuesday evenings in Bristol
  Workshop.Join:
    reply: You have a place in the class.
    aka: sign_up_for_class
    says: |
      Join the calligraphy workshop on the 15th | That linocut session sounds right, save me a place | Book my daughter and me into Madhubani Basics | Count me in for Saturday's wheel throwing
  Sketch.Start:
    aka: open_blank_canvas
    says: |
      Start a new sketch with the charcoal brush | I feel like doodling, give me an empty page | Open a blank canvas so I can make my own artwork | Fresh A4 drawing, landscape
  Colour.SuggestPalette:
    aka: matching_shades
    says: |
      Suggest a colour palette around burnt orange | My background is teal and I can't think what goes with it | Which five shades would suit this sketch of a desert? | Tones to pair with mustard and navy
unsupported: |
  How much could I sell my grandmother's vase for? | Call a taxi to the station | Get paint out of my jeans | What time is it in Paris? | Remind me to take my tablets | Who is top of the Premier League?
