intents:
  clearShipment:
    aka: import_entry | lodgeDeclaration
    about: Have an import cleared through customs
    form: goods material made_in shipped_from goods_value freight_cost entry_point mode has_wood_packing
    reply: We will prepare the entry and send it for your approval.
    says: |
      I have goods arriving and need them cleared | can you do the customs paperwork for us | first time importing, I do not know where to begin | we need an import declaration, the value I must still check
      {goods_value} of {goods} from {shipped_from} arriving at {entry_point} | clear {goods} made in {made_in}, coming by {mode}
      Dear Sirs, our supplier has sent {goods} in {material} out of {shipped_from}, although they are produced in {made_in}, and we would like you to handle the entry
      we paid {freight_cost} transport on an order worth {goods_value}, please declare it | {mode} shipment into {entry_point}, [all on timber pallets](has_wood_packing=true)
      [my container docks soon](mode=sea) at {entry_point} with {goods} inside | entry needed for {material} products of {made_in} origin, {goods_value} plus {freight_cost} shipping | something from {shipped_from} to clear, [only cardboard boxes](has_wood_packing=false)
  estimateDuty:
    aka: landed_cost | tariff_quote
    about: Estimate the duty before buying
    form: goods material made_in goods_value
    reply: We will email an estimate of duty and tax.
    says: |
      how much duty would I pay | I want to know the import tax before I order | can you work out a landed cost | does the tariff depend on the material, I need an estimate
      duty on {goods} from a factory in {made_in} | what would {goods_value} of {material} {goods} cost me in tax
      I am only thinking about it for now, but if I bought {goods} manufactured in {made_in} for around {goods_value}, how bad is the tariff
      rate for {material} items | estimate with {freight_cost} freight and {goods_value} merchandise | is it expensive to bring in {goods} by {mode} | tariff for {made_in} products bought from a dealer in {shipped_from} | what percent on {goods} made of {material}
  releaseHold:
    aka: stuck_at_customs | detained
    about: Get help with a shipment that customs has stopped
    form: entry_point requested_docs notice_text
    reply: A broker will contact the officer today.
    says: |
      customs has stopped my shipment | my goods are stuck at the border | I got a scary letter and they will not release anything | they are asking for more papers, help
      our {goods} are held at {entry_point} | the officer at {entry_point} wants the {requested_docs} | they will not let it go without the {requested_docs}
      It has been sitting at {entry_point} for ages, {goods_value} of stock, and now they ask for the {requested_docs}
      shipment detained and the notice says {notice_text} | my {mode} consignment from {shipped_from} was pulled for inspection | please get the {goods} released | they doubt it is really made in {made_in} and have blocked it
  entryStatus:
    aka: is_it_cleared | checkEntry
    about: Asks whether a lodged entry has cleared
    reply: You get an email the moment it is released.
    says: has it gone through | can my truck collect yet | any news on our declaration | did you submit it already | is it released | are we green | what stage is my file at
  brokerFees:
    aka: faq_price | yourCharges
    about: Asks what the broker charges
    reply: An entry costs 65, including three tariff lines.
    says: what do you charge | is your fee per shipment | how much for your service alone | do you have a price list | any discount for regulars | is there extra for weekends | what is your commission
  importerNumber:
    aka: faq_eori | registration
    about: Asks about registering as an importer
    reply: You need an importer number. It is free and takes three days.
    says: do I need an EORI | must I register first | can a private person bring things in | where do I get the trader ID | is my VAT number enough | can I use yours instead of getting my own | how long does registration take
slots:
  goods:
    kind: text
    aka: description | merchandise
    about: what is being imported
    asks: What are the goods? | What are you importing?
    values: garden chairs | phone cases | baby blankets | kitchen sinks | ladies' handbags | door handles | yoga mats | lamp shades | ball bearings | dog leads | picture frames | rain jackets | chopping boards | floor tiles | toy robots | hose fittings | singing bowls
    says: the goods are {} | we are importing {} | it is a shipment of {} | the boxes contain {}
    answers: |
      normally we buy shoes but this time {} | {}, for resale | on the invoice is written {}
    changes: |
      the goods are in fact {} | declare {} instead of {old}
  material:
    kind: text
    aka: composition | made_of
    about: what the goods are made of
    asks: What are they made of? | Which material?
    values: stainless steel | bamboo | 100% cotton | recycled plastic | brass | cowhide | silicone | porcelain | aluminium | polyester blend | tempered glass | natural rubber | carbon fibre | rattan | merino wool | zinc alloy
    says: they are made of {} | the material is {} | mostly {} | all in {}
    answers: |
      it looks like marble but it is {} | {}, according to the supplier | mainly {}, I believe
    changes: |
      the material is really {} | they are {}, not {old}
  made_in:
    kind: country
    aka: origin | country_of_manufacture
    about: country where the goods were made
    asks: Where were they made? | What is the country of origin?
    says: they are made in {} | the factory is in {} | origin is {} | produced in {}
    answers: |
      designed in Monaco but made in {} | the label says {} | {}, I visited the factory myself
    changes: |
      they were actually manufactured in {} | origin is {}, not {old}
  shipped_from:
    kind: country
    aka: dispatch_country | export_country
    about: country from which the goods were sent
    asks: From which country were they sent? | Where did the shipment leave from?
    says: they were sent from {} | it left from {} | dispatched out of {} | the seller's warehouse is in {}
    answers: |
      it only passed through Malta, it left from {} | {}, from the distributor | tracking shows {}
    changes: |
      it was dispatched from {} in the end | sent from {} rather than {old}
  goods_value:
    kind: money
    range: 1500 90000
    aka: invoice_value | customs_value
    about: price paid for the goods
    asks: What is the value of the goods? | How much did you pay the supplier?
    says: the goods cost {} | invoice value is {} | we paid the supplier {} | the order is worth {}
    answers: |
      the deposit was 500, in total {} | {} after discount | approximately {}
    changes: |
      the goods are worth {} | the invoice shows {}, not {old}
  freight_cost:
    kind: money
    range: 90 6000
    aka: shipping_cost | transport
    about: cost of transport
    asks: How much was the freight? | What did transport cost?
    says: freight was {} | shipping cost {} | the forwarder charged {} | {} for transport
    answers: |
      they quoted 75 but charged {} | {}, far too much | about {} with fuel surcharge
    changes: |
      freight came to {} finally | transport was {} instead of {old}
  entry_point:
    kind: text
    aka: port_of_entry | customs_office
    about: place where the goods enter the country
    asks: Where do the goods arrive? | Which port or border post?
    values: Felixstowe | Rotterdam | Heathrow | Port of Antwerp | Schiphol Cargo | Dover | Hamburg Waltershof | Le Havre | London Gateway | Piraeus | East Midlands Airport | Gdansk | the Svinesund crossing | Koper | Liège | Holyhead
    says: it arrives at {} | port of entry is {} | it comes in through {} | the customs office is {}
    answers: |
      it was diverted from Bremen to {} | {}, says the forwarder | I am told {}
    changes: |
      it now arrives at {} | entry is at {}, not {old}
  requested_docs:
    kind: list
    aka: missing_papers | docs
    about: documents that customs asks for
    asks: Which documents do they want? | What are they asking for?
    values: commercial invoice | packing list | certificate of origin | proof of payment | import licence | test report | declaration of conformity | sales contract | product photos | safety data sheet | brand authorisation letter | fumigation certificate
    says: they want the {} | they are asking for the {} | we are missing the {} | the officer needs the {}
    answers: |
      my passport they have already, now the {} | the {}, which I never received | if I understand well, the {}
    changes: |
      now they also want the {} | add the {} | they accepted the {old}, remove it | the {old} is no longer needed | it is the {} they want, not the {old}
  mode:
    kind: choice
    aka: transport_mode | via
    about: how the goods travel
    asks: By sea, air or road? | How is it travelling?
    values:
      sea: sea | ocean | ship
      air: air | plane | air cargo
      road: road | truck | lorry
    implies:
      sea: it is in a forty foot container on a vessel | five weeks on the water | I have a bill of lading | flying was too expensive so it is sailing
      air: it lands tonight | I have a flight number | we could not wait for a boat so it is flown | there is an AWB
      road: a driver is bringing it all the way | it never leaves the motorway | I have a CMR note and a number plate | it is neither flying nor sailing
    says: it comes by {} | sent via {} | transport is by {} | it travels by {}
    answers: |
      by {}, as always | {} this time | the supplier chose {}
    changes: |
      it is coming by {} now | by {} instead of {old}
  has_wood_packing:
    kind: bool
    aka: ispm15 | timber_packaging
    about: whether there is wooden packaging
    asks: Is there any wooden packaging? | Is it packed in or on wood?
    implies:
      true: it is in pine crates | everything stands on timber pallets | they could not pack it without planks | there are wooden braces inside
      false: only cartons and bubble wrap | the pallets are plastic | not one splinter in there | it is all loose in sacks
  notice_text:
    kind: free
    aka: hold_reason | letter
    about: what the customs notice says
    asks: What does the notice say? | What reason did they give?
    values: |
      The declared value appears too low. Evidence must be supplied within 14 days.
      selected for physical examination, contact Officer Brandt at shed 6
      Goods are suspected of infringing a trade mark. The rights holder has until 9 October to respond, after which they may be destroyed.
      weight on the manifest differs from the scale by 320 kg
      The tariff code does not match the description. Storage is charged from Monday.
      labels are not in the required language and there is no importer address
      Samples were sent to the laboratory. Results are expected in three weeks and the consignment may not be moved.
      no valid guarantee is on file for this trader
    says: |
      the notice says {} | they wrote: {} | the reason given is {} | in the letter it says {}
remarks: |
  I met the supplier at a fair in Canton | our shop has existed for 17 years | my partner Olga usually does this
  before Brexit it was all easier | I am on holiday from Friday | our best seller is still candles
unsupported: |
  find me a cheaper supplier | book the container for me | I want to export to Brazil
  how many cigarettes can I bring from holiday | store my goods for a month | do my VAT return
