intents:
  reserve_booth:
    aka: booth.book | rentBooth
    about: reserve a photo booth for an event
    form: booth_model event_dt venue_name hrs want_prints props strip_text
    reply: Your booth is on hold for 48 hours.
    says: |
      I want to rent a photo booth | looking for a way for guests to take goofy pics | booth rental | saw you at my cousin's wedding and we need you at ours
      is the {booth_model} open {event_dt}? we're at {venue_name}
      Hi! Planning our holiday party at {venue_name}, {hrs} hours, with {props}
      {hrs} hrs on {event_dt}, [digital only is fine](want_prints=false)
      we want [the one that spins around you](booth_model=360) for prom on {event_dt}
      My sister's shower is {event_dt} and I'd love a {booth_model} plus {props}, [everyone should get a strip to take home](want_prints=true)
      can you bring the {booth_model} to {venue_name} for {hrs} hours
      {venue_name} recommended you. date is {event_dt}
      need {props} and a {booth_model}, {hrs} hours tops
      total last minute but {event_dt}, {venue_name}, {booth_model}, {hrs} hours??
      book me [something with a curtain](booth_model=enclosed) at {venue_name}
  send_gallery:
    aka: gallery.resend | getPhotos
    about: get the photos from a past event
    form: event_dt email
    reply: The gallery link is on its way.
    says: |
      where are our pics | never got the gallery link | I lost my strip and want a copy | can I download the photos from the party | link expired
      send the album to {email} | I was a guest {event_dt} and want my pictures | photos from {event_dt} to {email} please | resend our shots, use {email}
  ask_privacy:
    aka: faq.photo_use
    about: whether we publish guests' photos
    reply: We never post photos without written consent.
    says: do you post our pics online | is the gallery private | I don't want to end up on your instagram | who else can see them | do you use photos in ads | privacy policy | is it password protected
  ask_retention:
    aka: faq.storage_time
    about: how long photos are kept
    reply: Galleries stay up for one year.
    says: how long do you keep photos | when does the gallery get deleted | will they be there next year | is there a deadline to download | do you store them forever | retention period | how many months is the album up
  ask_backdrops:
    aka: faq.backgrounds
    about: available backdrops
    reply: We have sequin, greenery, white and green screen.
    says: what backdrops do you have | can we use our own background | got a gold sequin one? | green screen? | what goes behind people | is there a greenery wall | backdrop colors
  ask_travel_fee:
    aka: faq.mileage
    about: charges for distance
    reply: The first 30 miles are free.
    says: do you charge for travel | how far do you go | we're two hours out, is that extra | mileage fee? | what's your service area | do you go out of state | is gas included
slots:
  booth_model:
    kind: choice
    aka: boothType
    about: kind of booth
    asks: Which booth model? | Enclosed, mirror or 360? | What setup do you picture?
    values:
      enclosed: enclosed booth | classic booth | sit-in booth
      mirror: magic mirror | mirror booth | selfie mirror
      360: 360 booth | video spinner | 360 platform
    implies:
      enclosed: the most private one | like the old ones at the mall | our guests are shy and want to hide
      mirror: the one where you see your reflection | the full length touchscreen glass | the most elegant one
      360: we want slow-mo clips | the camera should circle us | whatever's best for tiktok
    says: |
      the {} please | we like the {} | let's do the {} | put us down for a {} | I'm thinking {}
  event_dt:
    kind: date
    aka: eventDate
    about: date of the event
    asks: What's the event date? | Which day? | When's the party?
    says: |
      event is {} | date is {} | the party's {} | on {} | reception falls on {}
  venue_name:
    kind: text
    aka: location
    about: name of the venue
    asks: Which venue? | What's the venue called? | Where's it being held?
    values: The Foundry | Lakeside Pavilion | Elks Lodge | Hotel Marlowe | Cedar Ridge Barn | Lincoln High | Union Ballroom | Pier 9 | Magnolia House | the VFW hall | Stonegate Country Club | Loft 212
    says: |
      we're at {} | venue is {} | it's held at {} | set up at {} | we booked {}
  hrs:
    kind: number
    range: 2 8
    aka: duration
    about: hours of rental
    asks: How many hours? | For how long? | How long should it run?
    says: |
      {} hours | run it for {} hrs | the {} hour package | we need {} hours of booth time | open for {} hours
  want_prints:
    kind: bool
    aka: printing
    about: whether photos are printed on the spot
    asks: Do you want prints? | Should we bring the printer? | Paper copies for guests?
    implies:
      true: we want prints | bring the printer | they're going in a scrapbook that night | grandma needs something for her fridge | the strips are our favors
      false: digital only | skip the printer | texting them to people is enough | we're going paperless | nobody keeps paper ones anyway
  props:
    kind: list
    aka: prop_box
    about: props to bring
    asks: Which props? | Any props you'd like? | What should guests pose with?
    values: feather boas | giant glasses | cowboy hats | speech bubbles | mustaches | tiaras | inflatable guitars | leis
    says: |
      bring {} | for props, {} | throw in {} | we'd love {} | gotta have {}
  strip_text:
    kind: free
    aka: caption
    about: caption on each photo
    asks: What text goes on the strip? | What caption do you want? | What should each picture say?
    values: |
      Dana and Luis finally did it | Class of 2027, we made it | Forty and fabulous | Thanks for a record year from all of us upstairs | Oh baby, it's a girl | What happens at the gala stays at the gala | Eat drink and be married | Happy retirement Walt, gone fishing for good
    says: |
      caption it {} | the strip should read {} | put {} along the bottom | overlay text is {} | have the photos say {}
  email:
    kind: email
    aka: contactEmail
    about: where the link goes
    asks: Your email? | Which email should I use? | Where do I send the link?
    says: |
      email is {} | send it to {} | use {} | reach me at {} | link to {} please
