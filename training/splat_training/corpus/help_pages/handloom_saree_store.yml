sections:
- heading: About our weaves
  text: >-
    Our silks are woven in Kanchipuram and our cottons come from Chanderi. A bridal piece takes two weavers nearly 25
    days, whereas a plain cotton is ready in four. We do not stock any powerloom items. Small knots may be seen here
    and there because the threads are joined by hand.
  answers:
    "Kanchipuram": where are the silk sarees made | which town do your pattu sarees come from
    "nearly 25 days": how long does it take to weave a wedding saree | how much time goes into one bridal piece
    "We do not stock any powerloom items": is anything machine made | do you keep powerloom also?
    "because the threads are joined by hand": why are there tiny bumps in the fabric | why does mine have knots
- heading: Tailoring
  text: >-
    Fall and pico work is done for ₹150 per saree. Blouse stitching is ₹900 without lining and ₹1,200 with lining, and
    it adds ten days to dispatch. For measurements, kindly fill in the form sent to you after checkout. Tailored items
    cannot be taken back.
  answers:
    "₹150": fall pico charges | what is the rate for finishing the edges
    "₹1,200": how much for a lined blouse | stiching cost with lining
    "fill in the form sent to you after checkout": how do I give my size | how to share measurements with the tailor
    "Tailored items cannot be taken back": can I return after the blouse is stitched | is refund possible on something you sewed for me
- heading: Payment
  text: >-
    We accept UPI and net banking on all orders. Cash on delivery is available up to ₹8,000, with a handling fee of
    ₹60. In case money is debited but no order is confirmed, it will be reversed automatically within 72 hours. EMI
    facility is not offered at present.
  answers:
    "₹8,000": COD limit? | max order value if I pay at the door
    "₹60": what is the extra charge for COD | how much more if i pay the courier in cash
    "within 72 hours": transaction failed but amount got cut, when will it come back | how soon is a failed payment reversed
    "EMI facility is not offered at present": can I pay in monthly instalments | emi option is there?
- heading: Dispatch
  text: >-
    Parcels reach metro cities in three days and other PIN codes in about a week. Overseas shipping costs ₹2,400 for
    the first saree and ₹700 for each additional one. Customs duty, if any, is to be borne by the buyer. The tracking
    link is shared on WhatsApp.
  answers:
    "three days": how fast to Mumbai | delivery time for big cities
    "₹2,400": cost to send one saree to the USA | how much to courier a single piece abroad
    "the buyer": who pays import tax | customs is paid by whom
    "on WhatsApp": where do I get tracking details | where will you send updates about my parcel
- heading: Please note
  text: >-
    Damage must be reported within 48 hours, along with an unboxing video. Exchanges for any other reason may be
    requested within seven days. A slight difference in shade is not considered a defect, as every screen shows colour
    differently.
  answers:
    "within 48 hours": saree came torn, by when should I inform you | time limit for damage complaint
    "an unboxing video": what proof is needed for a damaged item | what should I attach to show it arrived ripped
    "within seven days": I don't like it, how long do I have to swap | exchange period
    "A slight difference in shade is not considered a defect": colour is a bit darker than the photo, does that count as faulty | is a small shade mismatch a defect
- heading: Looking after it
  text: >-
    Silk should be dry cleaned only. Cottons may be washed by hand in cold water. Store each saree in a muslin cloth
    and change the folds every three months. Avoid spraying perfume on the border, since alcohol turns the zari black.
  answers:
    "Silk should be dry cleaned only": can I wash my kanjivaram at home | is it ok to put silk in water
    "in a muslin cloth": what should I wrap it in | how to keep it in the cupboard
    "every three months": how often to refold | how frequently should I change the creases
    "since alcohol turns the zari black": why no perfume | why should scent be kept off the gold work
- heading: Shop by video call
  text: >-
    Our staff will gladly show you sarees live from Monday to Saturday, 11 am to 6 pm IST. A regular call lasts 20
    minutes, while bridal appointments run for one hour. There is no obligation to purchase. We speak Tamil, Hindi and
    English.
  answers:
    "one hour": how long is the wedding consultation | bridal call duration
    "There is no obligation to purchase": do I have to buy something after the call | can i just look without ordering
    "Tamil, Hindi and English": which languages do your staff know | my mother wants to join, what can she talk to you in
unanswered: |
  what is the length of the saree | how much does a bridal silk cost | do you stitch petticoats | how many days for overseas shipping | is the zari real gold | do you sell men's kurtas | wholesale rates available? | is there any Diwali offer | can you gift wrap | what is your GST number
