sections:
- heading: Batteries
  text: >-
    A standard battery is £14 and is fitted while you wait, usually in ten minutes. With new seals and a pressure
    test the price is £38, and we keep the watch overnight. No appointment is needed for either. If the seconds hand
    starts jumping four seconds at a time, the cell is nearly flat. Don't leave a dead one inside, as it can leak
    and corrode the circuit.
  answers:
    "£38": how much for a battery with resealing
    "No appointment is needed for either": can I just walk in for a new battery?
    "the cell is nearly flat": second hand is skipping, what does that mean
    "it can leak and corrode the circuit": why shouldn't I leave a flat battery in
- heading: Servicing
  text: >-
    We recommend that a mechanical watch be serviced every five years. The movement is dismantled, cleaned,
    lubricated and then timed over several days. Prices begin at £185 for a hand-wound watch, £230 for an automatic
    and £390 for a chronograph. Please allow six to eight weeks, or up to four months for vintage pieces. Cases are
    never polished unless you ask.
  answers:
    "every five years": how often does a wind-up watch need an overhaul
    "£230": starting price to service a self-winding watch
    "up to four months": It's my grandad's from the 1950s. How long would you have it?
    "Cases are never polished unless you ask": I want to keep the scratches, will you buff them out
- heading: Not local?
  text: >-
    Request a free postal pack on our website and it should reach you in two working days. Please keep the
    presentation box at home, since we have nowhere to store it. We text you as soon as your parcel has been opened.
    Tracked return delivery is £11 on the mainland and £16 to Northern Ireland. We can't accept watches from outside
    the UK.
  answers:
    "Request a free postal pack on our website": how do i send my watch to you
    "keep the presentation box at home": should I include the original packaging
    "£16": postage back to Belfast?
    "We can't accept watches from outside the UK": I live in Spain, can I mail it over
- heading: Estimates
  text: >-
    A written estimate is issued within five working days of receipt and remains valid for 30 days. No work is
    undertaken without the customer's approval. There is no charge for declining an estimate. Where the total
    exceeds £300, a deposit of one third is required. Items left uncollected for twelve months may be sold to recover
    our costs.
  answers:
    "within five working days": when will I get the quote
    "There is no charge for declining an estimate": if it's too dear and I say no, do I owe you anything
    "one third": how much upfront on a £500 job
- heading: Water resistance
  text: >-
    A rating of 30 m indicates splash resistance only. For swimming, a rating of at least 100 m is required. Do not
    wear any watch in a hot shower, as heat and soap degrade the gaskets. Should condensation appear under the
    crystal, pull out the crown and bring the watch in the same day. Our test equipment is calibrated to 20 bar.
  answers:
    "at least 100 m": what rating do I need for the pool
    "Do not wear any watch in a hot shower": is it ok to shower with my diver on
    "pull out the crown and bring the watch in the same day": glass has fogged up inside, what do I do
- heading: Bits and pieces
  text: >-
    Bracelet too loose? We'll take links out for £8, or for nothing if you bought it from us. Leather straps start
    at £22 and come in widths from 10 to 24 mm. A new mineral glass is £45, whereas sapphire starts at £95. We don't
    touch smartwatches, and for clocks we send everyone to Mr Pereira on Castle Street.
  answers:
    "£8": cost to make a metal band smaller
    "£45": how much to replace cracked mineral glass
    "We don't touch smartwatches": do you fix apple watch screens
    "Mr Pereira on Castle Street": who could mend my mantel clock
- heading: Our promise
  text: >-
    A full service is guaranteed for two years, and smaller repairs for six months. The guarantee doesn't cover
    knocks, drops or a crown left unscrewed. Everything is done in our own workshop upstairs, never sent away. We fit
    the maker's own parts wherever they're still available, and the old ones come back to you in a small envelope.
  answers:
    "two years": warranty length after a full service?
    "The guarantee doesn't cover knocks, drops or a crown left unscrewed": it fell on the tiles a month after you fixed it, is that covered
    "Everything is done in our own workshop upstairs, never sent away": do you outsource repairs
- heading: Finding us
  text: >-
    You'll find us at 9 Corn Exchange Arcade, Shrewsbury. The counter is open 9 to 5.30 on weekdays and 9 to 1 on
    Saturdays. Bring your numbered ticket when you collect; if it's gone missing, we'll need photo ID. A friend can
    collect for you so long as they have the ticket.
  answers:
    "9 Corn Exchange Arcade, Shrewsbury": shop address
    "9 to 1": what are your saturday hours
    "photo ID": lost my slip, what do I need to pick up my watch
unanswered: |
  how long will a new battery last | what does case polishing cost | do you sell rubber straps | how much is a service on a quartz watch | which courier do you use for returns | can I pay extra to get the service done faster | does the guarantee transfer if I sell the watch | where can I park near the arcade | do you do engraving | can you tell me if my Rolex is genuine | do you buy second hand watches | will you lend me one while mine is away | are you omega accredited | how do I set the moonphase | can you relume the hands | do you run watchmaking classes
