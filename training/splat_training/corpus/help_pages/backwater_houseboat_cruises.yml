sections:
- heading: Cruise timings
  text: >-
    Overnight guests are requested to report at Pallathuruthy jetty by 11.45 am. The boat cruises till 5.30 pm, after
    which it is anchored because the waterways are reserved for fishermen's nets at night. Disembarkation is at 9 am the next day.
    The day cruise is of five hours' duration.
  answers:
    "Pallathuruthy jetty": where do we get on the boat | boarding point pls
    "because the waterways are reserved for fishermen's nets at night": why doesn't the boat keep moving after dark? | Why do you anchor so early
    "9 am the next day": what time will we be dropped back after the overnight trip | checkout timing
    "five hours": how long is the trip if we don't stay the night | day cruise duration?
- heading: Tariff
  text: >-
    A one-bedroom deluxe boat is Rs 9,500 per night and a three-bedroom boat is Rs 19,000, inclusive of all meals. GST is
    charged over and above these rates. An extra adult on a floor mattress is Rs 1,200. From 20 December to 5 January a peak
    surcharge of 35% will apply.
  answers:
    "Rs 9,500 per night": what is the cost for a couple in a single bedroom boat | 1 bedroom deluxe rate
    "GST is charged over and above these rates": are taxes included | Is the price inclusive of GST?
    "35%": how much more will it be at Christmas | new year hike is how much
- heading: Food on board
  text: >-
    Our cook prepares Kerala-style lunch, evening snacks, dinner and breakfast. Jain and pure vegetarian food can be arranged
    on two days' prior intimation. Prawns bought by guests from the lakeside stalls will be cooked free of cost. We do not
    sell liquor, but you may carry your own.
  answers:
    "Jain and pure vegetarian food can be arranged": my parents don't eat onion or garlic, can you manage? | veg meals available?
    "Prawns bought by guests from the lakeside stalls will be cooked free of cost": if we buy seafood on the way will the chef make it | do you charge for cooking our prawns
    "We do not sell liquor": can we purchase beer on the boat | is there a bar
- heading: Kindly note
  text: >-
    In deluxe boats the air conditioning runs from 9 pm to 6 am, whereas premium boats have it round the clock. Daytime
    cooling on a deluxe boat can be availed for Rs 1,500 extra. Every bedroom has an attached bathroom with a Western toilet.
    Hot water is provided in premium boats only.
  answers:
    "from 9 pm to 6 am": when is the AC on in deluxe | deluxe aircon timings
    "Rs 1,500 extra": How much to keep the room cool in the afternoon also? | charge for daytime ac
    "Every bedroom has an attached bathroom": do we have to share a washroom | are rooms ensuite
- heading: Documents
  text: >-
    Each Indian adult must produce an Aadhaar card, voter ID or driving licence. PAN cards are not accepted, as they do
    not show an address. Foreign nationals should carry their original passport and visa. For children, no proof is required.
  answers:
    "an Aadhaar card, voter ID or driving licence": I'm from Pune, which identity proof should I bring | valid ID for indians
    "PAN cards are not accepted": will PAN do? | I only have my pan card is that ok
    "their original passport and visa": What papers do overseas tourists need? | my friend is German, what does she have to show
- heading: Safety
  text: >-
    Each boat has a crew of three, who sleep in separate quarters at the stern. Life jackets are kept under the sofa on the
    front deck. Swimming from the boat is strictly not permitted. Sailings continue through the monsoon unless the port officer issues a red alert.
  answers:
    "three": how many staff come along | crew size?
    "under the sofa on the front deck": where are the life vests | Where do I find a flotation jacket in an emergency?
    "Swimming from the boat is strictly not permitted": can we take a dip in the lake | is swiming allowed
    "Sailings continue through the monsoon unless the port officer issues a red alert": do you operate in the rainy season | will the trip run in monsoon
- heading: Advance and cancellation
  text: >-
    An advance of 40% confirms the booking, and the balance is to be settled at the time of boarding. Cancellations made 15
    days or more before the cruise get a full refund, and the same is credited within seven working days. To prepone or
    postpone, send your voucher number to our office on WhatsApp.
  answers:
    "40%": how much do I pay upfront | advance amount?
    "at the time of boarding": when is the rest of the money due | When to pay balance
    "within seven working days": I cancelled, when will my money come back | refund takes how long
    "send your voucher number to our office on WhatsApp": how can I change my date | what is the procedure to postpone
unanswered: |
  what is the rate for a two-bedroom boat | how much is the day cruise | does the crew speak Hindi | is there parking at the jetty | what time is dinner served | do you arrange airport pickup | Is there wifi? | can a wheelchair get on | do you do honeymoon decoration | are there a lot of mosquitoes
