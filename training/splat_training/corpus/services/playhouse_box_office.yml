intents:
  book_seats:
    aka: buyTickets | new_order
    about: Buy seats for a play
    form: play perf_date seats seating aisle
    reply: Your seats are booked.
    says: |
      fancy a night at the theatre | any seats going | I'd like to see a show | tickets, please
      {seats} for {play} | {play} on {perf_date}, {seating} | anything left {perf_date}? | {seats} in the {seating} | is {play} sold out | {play}, [end of a row if poss](aisle=true)
  exchange_night:
    aka: swapPerformance | exch
    about: Swap tickets to another performance
    form: order_ref held_date perf_date
    reply: Your tickets have been exchanged.
    says: |
      we've double booked ourselves | could we come another night | babysitter fell through, can I swap | bought the wrong evening
      swap {held_date} for {perf_date} | move {order_ref} to {perf_date} | can't do {held_date} any more | we'd rather see {play} {perf_date} than {held_date} | exchange {order_ref} | my {play} tickets are for {held_date} and I'm away
  faq_latecomers:
    aka: arriving_late
    about: Admission after the start
    reply: Latecomers are seated at a suitable pause.
    says: |
      stuck in traffic, will you let us in | what if we miss curtain up | running ten mins behind | do the doors shut once it starts | can we slip in at the back | latecomer policy | might not make the first scene
  faq_running_time:
    aka: how_long
    about: Length of the performance
    reply: About two and a half hours with an interval.
    says: |
      when does it finish | is there an interval | will I make the last bus | how long is it | what time to book the taxi home | running time | is it a long one
  faq_dress:
    aka: what_to_wear
    about: Dress code
    reply: Wear whatever you like.
    says: |
      are jeans all right | need a tie? | do people dress up | coming straight from work in overalls | is it black tie | trainers ok | what should I wear
  poor_view:
    aka: sightline_complaint
    about: The view was obstructed
    reply: We're sorry. The house manager will be in touch.
    says: |
      sat behind a pillar | could only see half the stage | nobody said restricted view | a rail was right in my eyeline | craned my neck all night | speaker stack blocked everything | paid top price to look at a post
slots:
  play:
    kind: text
    aka: production
    about: the show
    asks: Which play? | What would you like to see?
    values: Hamlet | The Crucible | An Inspector Calls | the panto | Noises Off | Blood Brothers | Uncle Vanya | Twelfth Night | Cabaret | Waiting for Godot | Art
    says: |
      to see {} | the show is {} | for {} | we fancy {}
  perf_date:
    kind: date
    aka: wanted_night
    about: performance wanted
    asks: Which performance date? | When would you like to come?
    says: |
      we'd like to come {} | {} would suit | put us in for {} | we're free {}
  held_date:
    kind: date
    aka: original_night
    about: performance on the current tickets
    asks: What date do you hold? | When are your present tickets for?
    says: |
      currently booked for {} | the tickets say {} | originally {} | we were due {}
  seats:
    kind: number
    range: 1 10
    aka: qty
    about: number of seats
    asks: How many seats? | How many are coming?
    says: |
      {} seats | {} tickets | {} together | there'll be {} of us
  seating:
    kind: choice
    aka: level
    about: part of the house
    asks: Which seating area? | Stalls, circle or gallery?
    values:
      stalls: stalls | front stalls
      circle: circle | dress circle
      gallery: gallery | gods
    implies:
      stalls: ground level near the actors | close to the stage
      circle: one floor up | the first balcony
      gallery: right at the top is fine | cheap and high
    says: |
      in the {} | the {} please | we like the {} | seat us in the {}
  aisle:
    kind: bool
    aka: end_of_row
    about: whether an aisle seat is needed
    asks: Need an aisle seat? | Should you be at the end of a row?
    implies:
      true: I need to stretch my bad leg | on the aisle please | may have to nip out | I hate being hemmed in
      false: mid row is fine | we'd rather be central | don't mind squeezing past | no need for the aisle
  order_ref:
    kind: code
    aka: ref
    about: order reference
    asks: Order reference? | What's printed on the ticket?
    values: BO%%%%% | PH-??%%
    says: |
      order {} | reference {} | booked under {} | stub says {}
