intents:
  searchCartographicMaterial:
    aka: find_maps
    about: look for maps, charts and plans
    says: |
      Do you have an Ordnance Survey sheet of Whitby from the 1890s? | I want to see where the field boundaries ran before our estate was built. | any nautical charts of Mombasa harbour, originals rather than reproductions | Sanborn atlas, Toledo
  searchStillImage:
    aka: find_photographs
    about: look for photographs, postcards and drawings
    says: |
      Have you any photos of Market Street in the fifties? | I'd love to see what our house looked like before the war. | postcards showing the old newspaper building | glass negatives of the Delhi Durbar
  searchPeriodical:
    aka: find_newspapers
    about: look for newspapers and magazines
    says: |
      Do you hold the Daily Gleaner for 1962? | Grandad's rescue made the front page in March 1938 and I'd like to read the story. | back issues of Drum magazine with the correspondence page | Punch, 1914 to 1918
  searchCorrespondence:
    aka: find_letters
    about: look for letters and telegrams
    says: |
      Are there any letters from Tagore in the collection? | I'm trying to find what the governor wrote to his wife during the siege. | telegrams between the mill owner and his legal adviser | soldiers' mail home, 1916
  searchVitalRecord:
    aka: find_births_marriages_deaths
    about: look for birth, marriage and death entries
    says: |
      I'm looking for the baptism of Ann Pryce, about 1820. | We don't know when my great-grandparents wed, only that it was in Cork. | burial entry for a Samuel Cole, he wasn't military | birth register Goa 1901
  searchMilitaryRecord:
    aka: find_service_papers
    about: look for service papers and rolls
    says: |
      Do you have muster rolls for the 54th Massachusetts? | My grandfather served in Burma with the King's African Rifles and I want his file. | medal cards or discharge papers, it's vital for my book | navy enlistment, J. Okoro, 1943
  searchMigrationRecord:
    aka: find_passenger_lists
    about: look for passenger lists and naturalisation papers
    says: |
      Can I look through ship manifests for 1907? | Our ancestor sailed from Calcutta to Trinidad as an indentured worker and we want to trace the voyage. | naturalization papers for a Polish man who left his property behind | Windrush passenger list
  searchPropertyRecord:
    aka: find_deeds
    about: look for deeds, leases and land grants
    says: |
      Have you got the deeds for Holly Farm? | I'd like to know who owned our plot before 1950. | land grants or leases to the migrant settlers in the valley | conveyance for 12 Mill Lane
  searchLegalProceeding:
    aka: find_court_cases
    about: look for trials and court papers
    says: |
      Do you have the assize papers for 1847? | Family legend says an uncle was tried for stealing a horse. Can I find out? | transcript of the lawsuit over the Hale property | Rivonia trial documents
  searchOralHistory:
    aka: find_recorded_interviews
    about: look for recorded memories
    says: |
      Are there taped interviews with dock workers? | I want to hear people who lived through Partition telling it in their own voices. | cassettes of military widows reminiscing | elders' testimonies on the flood
  searchPhysicalArtifact:
    aka: find_objects
    about: look for objects in the collection
    says: |
      Do you have any Roman coins? | I'm studying how miners lit their way and want to examine the actual lamps. | real uniforms or swords, not images of them | Ashanti gold weights
  reserveItemForViewing:
    aka: order_to_reading_room
    about: have an original brought out for a visit
    reply: It will be waiting in the reading room.
    says: |
      Please have the 1790 ledger out for me on Tuesday. | I'm travelling down on the 4th and want the Bell diaries on my desk. | I don't need a reproduction, fetch the actual charter for my visit | box MS 212, Friday morning
  cancelItemReservation:
    aka: release_ordered_material
    about: cancel material ordered for a visit
    says: |
      I no longer need the tithe map on Thursday. | My train is cancelled, so you can put those albums back on the shelf. | I reserved the wrong scrapbook, drop it | don't bring out MS 212
  orderReproduction:
    aka: buy_scan_or_print
    about: get a copy of something
    says: |
      Can I get a high resolution scan of this poster? | I live in Perth and can't visit. Could you photocopy the will and post it? | one A3 print of the pier photo for my wall, no publication | TIFF of folio 9
  trackReproduction:
    aka: where_is_my_copy
    about: progress of a copy already ordered
    says: |
      Has my scan of the marriage bond been done? | I paid three weeks ago for a print of the canal plan and nothing has come. | any news on the photocopies I ordered | status of my facsimile
  requestUsageLicense:
    aka: permission_to_publish
    about: get permission to publish or broadcast
    says: |
      May I put this engraving on my book cover? | We're making a documentary and would like to show your strike photos on air. | I have the reproduction already, now I need rights to print it on tea towels | ok to use the sketch in an ad?
  getItemProvenance:
    aka: ownership_history
    about: how the archive came to have something
    says: |
      How did the Benin plaque come to be here? | I'm curious whose hands this Bible passed through before it reached you. | who donated the Ward diaries | previous owners of the globe
  getItemDate:
    aka: when_was_it_made
    about: when something was made
    says: |
      What year was this wedding photo taken? | The sampler has no numbers stitched on it. How old do you think it is? | never mind the creator, when was the sea chart drawn | which century is that psalter
  getItemCreator:
    aka: who_made_it
    about: who made something
    says: |
      Who painted the portrait of the mayor? | The harbour panorama is so well shot that I'd like the photographer's name. | who wrote the pamphlet dated 1819 | which surveyor drew this
  generateCitation:
    aka: how_to_reference
    about: a reference for an item
    reply: Here is a reference you can paste.
    says: |
      How do I reference this telegram in Chicago style? | My supervisor wants a proper footnote for the minute book I quoted. | MLA entry for the 1911 gazette with its date | bibliography line for this map
  transcribeDocument:
    aka: type_out_handwriting
    about: type out old handwriting
    says: |
      Can someone type out this will for me? | The vicar's handwriting is impossible and I can't make out a single word. | it's English so no translation, I just need the scrawl in print | decipher the ship's log page
  translateDocument:
    aka: put_into_english
    about: put a document into another language
    says: |
      Can you put this Latin charter into English? | The farman is in Persian and nobody in my family reads it. | I have the transcription of the Dutch letter, but what does it mean | need this Yiddish postcard in Spanish
  donateItem:
    aka: give_to_collection
    about: give something to the archive
    reply: A curator will contact you about your gift.
    says: |
      I'd like to give you my mother's wartime diaries. | Clearing the attic we found a trunk of old theatre programmes. Would you want them? | the medals are for you to keep, not a loan | will you accept our club's minute books
  borrowItem:
    aka: loan_for_exhibition
    about: take something on loan for display
    says: |
      Could our museum have the suffrage banner for six months? | Our school turns 100 and we'd like the founder's bell in our own hall for a week. | we want the mace on display at our gallery, not only for viewing at yours | loan of two Lowry sketches
  correctMetadata:
    aka: fix_catalogue_entry
    about: fix a wrong description
    reply: We'll review the description.
    says: |
      The caption says Bath but that street is in Bristol. | You've named the woman on the left as Edith. She's my aunt and she was Enid. | the date on this poster's entry is a typo, should be 1926 | surname misspelt in the index, it's Adeyemi
  reportItemDamage:
    aka: torn_or_mouldy
    about: say that something is damaged
    reply: Please leave it flat. A conservator is coming.
    says: |
      The spine of this atlas has come away. | I opened the box and there's mould all over the parchment. | the register I reserved has a torn page | cracked glass plate in tray 6
  requestTakedown:
    aka: remove_from_website
    about: have something removed from public view
    says: |
      Please remove the picture of me from your website. | My mother's asylum notes are online for anybody to read and it's distressing. | you never had a license for my drawing, pull it | hide the letter with our home address
  appealAccessRestriction:
    aka: open_sealed_file
    about: ask to see closed material
    says: |
      The adoption file is sealed until 2060. Can I challenge that? | You refused me the police dossier, but everyone in it is dead now. | I want the closed cabinet papers opened for viewing | lift the embargo on box 7
unsupported: |
  Is there a cafe in the building? | Are you hiring archivists? | how much is my antique clock worth | Where can I park? | I left my umbrella in the locker room | can you do a DNA test
