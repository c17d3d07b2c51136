sections:
- heading: Box office
  text: >-
    The counter is open from noon until curtain-up, Monday to Saturday. Telephone orders carry a £2 fee, but there is no fee online or in
    person. Twenty day seats are released at 10am on our website for £12 each. For sold-out nights, join the returns queue in the foyer from 6pm.
  answers:
    "there is no fee online or in person": do you add a booking charge on the website | any extra fees if I buy at the counter?
    "£12 each": how much are the rush tickets | day seat price
    "join the returns queue in the foyer from 6pm": it's fully booked, how can I still get in | how do returns work
- heading: Paying less
  text: >-
    Under-26s can see any play for £9 by joining our free Front Row scheme. Pensioners save £5 at Thursday matinees. Groups of ten or more get
    20% off. Discounts cannot be combined, and none apply to the pantomime.
  answers:
    "by joining our free Front Row scheme": I'm 22, how do I get cheap seats | how to get the young person's price
    "Thursday matinees": when do seniors get money off | which performances have an OAP discount
    "Discounts cannot be combined": can I use the group rate and the pensioner one together | do offers stack
- heading: Choosing a seat
  text: >-
    Row F of the stalls has the most legroom. The gallery is reached by 62 steps and is not served by the lift. Seats marked R are cheaper because
    a pillar hides part of the stage. Booster cushions can be borrowed from the cloakroom.
  answers:
    "Row F of the stalls": I'm 6ft5, where should I sit | best legroom
    "The gallery is reached by 62 steps and is not served by the lift": can I get to the top level without stairs | does the elevator go to the gallery
    "because a pillar hides part of the stage": why do some seats cost so little | why are R seats cheaper?
- heading: On the night
  text: >-
    Evening performances begin at 7.30pm and matinees at 2pm. Latecomers watch on a foyer screen until there is a suitable pause. There is no
    dress code whatsoever. Drinks may go into the auditorium in plastic cups, and the interval lasts twenty minutes.
  answers:
    "2pm": when does the afternoon show start | matinee time
    "There is no dress code whatsoever": are jeans ok | do I have to dress up?
    "Drinks may go into the auditorium in plastic cups": can I take my wine to my seat | are drinks allowed inside
    "twenty minutes": how long is the break | intermission length
- heading: Access
  text: >-
    Every production has a captioned performance on its second Wednesday and an audio-described one on its final Saturday. A companion comes
    free with any disabled patron who needs one. Ushers will look after guide dogs during the play. Our access officer, Priya Nair, can talk you through the building.
  answers:
    "its second Wednesday": which date has subtitles | when is the captioned show
    "A companion comes free with any disabled patron who needs one": does my carer have to pay | free ticket for a personal assistant?
    "Priya Nair": who can I speak to about disability needs | access contact
- heading: Can't come after all?
  text: >-
    We will exchange tickets up to 24 hours before the performance for £3 each. Money is refunded only when we cancel the show. The appearance of
    an understudy is not grounds for a refund. Tickets bought from resale sites will be refused at the door.
  answers:
    "up to 24 hours before the performance": how late can I swap to another night | exchange deadline
    "The appearance of an understudy is not grounds for a refund": the star is off sick, can I get my money back | refund if the lead is replaced?
    "Tickets bought from resale sites will be refused at the door": is a ticket from a secondhand website valid | can i buy from a reseller
- heading: Behind the curtain
  text: >-
    Backstage tours run on Saturdays at 10.30am and cost £11. The youth company meets on Mondays and takes anyone aged 11 to 19 without audition.
    We read unsolicited scripts during September only. Letters and gifts for the cast should be left at the stage door in Tanner's Lane.
  answers:
    "Saturdays at 10.30am": when can I look round behind the scenes | backstage tour time
    "takes anyone aged 11 to 19 without audition": does my daughter have to try out for the drama group | is the youth company selective
    "during September": I've written a play, when can I send it | script submission window
    "at the stage door in Tanner's Lane": where do I drop off a present for an actor | where does fan mail go
unanswered: |
  when does the pantomime open | how much are stalls seats | how long is the backstage tour | is there a signed performance | what does the youth company cost | is the theatre air conditioned | can I hire the auditorium | how much is a programme | where's the closest car park | is the building haunted
