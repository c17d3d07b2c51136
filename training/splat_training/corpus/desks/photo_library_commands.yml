intents:
  find_photos:
    aka: SearchPictures
    about: look up pictures by person, place or date
    says: |
      find photos of Amara in Lisbon | I know I took one of a red tractor in about 2019 | the shots Ben shared from New Year's Eve, where are they | Biscuit in the snow
  delete_photo:
    aka: TrashPicture
    about: throw a picture away
    says: |
      delete IMG_4471 | the one of my thumb at Stonehenge can go for good | bin yesterday's three screenshots, no need to back them up | erase that selfie from 2am
  restore_photo:
    aka: UndeletePicture
    about: bring a deleted picture back
    says: |
      restore the Niagara photo | my toddler wiped Grandad's 90th and I need those | undo the delete on the last 12 | get DSC_0092 out of the trash
  share_photo:
    aka: SendOnePicture
    about: send a single picture to someone
    says: |
      share this photo with Kenji | Aunt Bea would love that one of the twins, let her have it | send just the cake shot from the Wedding album to Mum | whatsapp this pic to Lou
  hide_photo:
    aka: MakePicturePrivate
    about: keep a picture out of sight
    says: |
      hide the photo of my passport | I don't want anyone scrolling past the engagement ring one | don't delete it but tuck the scan away behind my PIN | locked folder for these two
  favorite_photo:
    aka: HeartPicture
    about: mark a picture as a favourite
    says: |
      favorite the Santorini sunset | love this one of Ivy, give it a heart | star the puffin shot I just cropped | fave the last 3
  crop_photo:
    aka: TrimPictureEdges
    about: cut a picture to a smaller frame or shape
    says: |
      crop this to 4:5 | way too much sky and pavement, bring the edges in | cut the Taj Mahal one square so I can print it later | chop off the left third
  rotate_photo:
    aka: TurnPicture
    about: turn or straighten a picture
    says: |
      rotate it 90 degrees left | the Eiffel Tower is lying on its side | the one I restored is upside down | level the horizon on Bondi Beach
  adjust_brightness:
    aka: ChangeExposure
    about: make a picture lighter or darker
    says: |
      brightness up 20 on the cave picture | it's so dark you can't make out Tom | no filter, only a bit less exposure | lighten the Carlsbad shots
  apply_filter:
    aka: AddPresetLook
    about: put a preset style on a picture
    says: |
      apply the Golden Hour filter | make Havana look like an old Polaroid | black and white for my favorite one of Dad | sepia this
  erase_object:
    aka: RetouchOutDistraction
    about: take something out of a picture
    says: |
      erase the lamp post behind Nina | some bloke in orange wandered into our Trevi Fountain shot, make him vanish | delete the power lines from the sky | photoshop out my ex
  revert_edits:
    aka: BackToOriginal
    about: undo changes made to a picture
    says: |
      revert all edits on the Kyoto temple | it looked better how I shot it | take off the filter and the crop | original version of IMG_220 pls
  tag_person:
    aka: NameFace
    about: say who is in a picture
    reply: I'll remember that face.
    says: |
      tag Marcus Webb in this | the woman in the green hat is my cousin Ola | label the baby on the album cover as Finn | thats Priya not Anita
  add_caption:
    aka: WritePictureDescription
    about: attach words to a picture
    says: |
      caption it First Day at Oakfield | underneath this I want it to say we finally made it | add the description "find the cat" to this photo | write Summit, 4808m below it
  get_photo_details:
    aka: PictureMetadata
    about: when, where or how a picture was taken
    says: |
      details for DSC_1180 | where was I when I took this | what date is on the lighthouse one I shared | which lens and ISO
  create_album:
    aka: NewCollection
    about: start a new album
    says: |
      create an album called Peru 2024 | the kitchen refit needs a collection of its own | new empty album Lost and Found, I'll add to it later | set one up named Max Turns Five
  add_to_album:
    aka: FileInCollection
    about: put pictures in an existing album
    says: |
      add these to the Road Trip album | the heron belongs in Birds of Norfolk | put the collage I created into Christmas 2022 | last 8 into Baby Zoe
  remove_from_album:
    aka: TakeOutOfCollection
    about: take a picture out of an album but keep it
    says: |
      remove this from the Graduation album | the car park one doesn't belong in Honeymoon | don't delete it, just pull it out of Best of 2021 | take Greg's pic out of Team Day
  rename_album:
    aka: RetitleCollection
    about: give an album another name
    says: |
      rename Untitled 3 to Skye | I spelt Marrakesh wrong in the title, fix it | the album I created as Puppy should be called Mabel | Misc becomes House Hunting
  delete_album:
    aka: DiscardCollection
    about: get rid of a whole album
    says: |
      delete the Vegas album | I've no more use for the Flat Viewings collection | remove the whole Old Work album but keep the photos | scrap Summer With Jake entirely
  share_album:
    aka: InviteToCollection
    about: let others see an album
    reply: They'll get an invitation.
    says: |
      share the Tuscany album with Mia and Raf | Gran should be able to see everything in School Play | add Uncle Joe as a viewer on Family Reunion | link to all of Stag Do for the lads
  unshare_album:
    aka: RevokeCollectionAccess
    about: stop others seeing an album
    says: |
      unshare Ibiza 2018 | Carl shouldn't be able to look at Our Home any more | remove Dana's access to the Newborn album | kill the public link for Portfolio
  set_album_cover:
    aka: CollectionThumbnail
    about: choose the picture shown on an album
    says: |
      set this as the cover of Iceland | I want the geyser to be what you see on the front of that collection | use my favorite of Leo as the Football album thumbnail | new front image for Prom, the limo one
  start_slideshow:
    aka: AutoplayPictures
    about: show pictures one after another
    says: |
      start a slideshow of Japan | everyone's on the sofa, run through the safari ones on the telly | cycle the Wedding album, 5 seconds each | loop Easter 2020 full screen
  make_collage:
    aka: CombineIntoGrid
    about: combine several pictures into one
    says: |
      make a collage from the Cornwall weekend | I want Ella at 1, 5 and 10 side by side in a single image | create a 3x3 grid of my favorites | before and after in one frame
  order_prints:
    aka: BuyPaperCopies
    about: buy printed pictures
    says: |
      order 20 6x4 prints of the christening | Nan has no phone so she needs real ones in the post | get the cropped Yosemite one on A3 canvas | two glossy 8x10s of this
  back_up_photos:
    aka: SyncToCloud
    about: copy pictures to the cloud
    reply: Uploading now.
    says: |
      back up everything since March | trading this phone in at 4, get it all safely in the cloud | upload Saturday's 300 before I delete any | sync camera roll now
  set_wallpaper:
    aka: UseAsBackground
    about: use a picture as the screen background
    says: |
      set the aurora as my wallpaper | I want to see this one of Otis whenever I pick up my phone | put the Iceland cover shot on my lock screen | Mount Fuji as desktop background
unsupported: |
  book a photographer for June 8 | which Canon should I buy | translate the sign in this picture | change my account password | record a video in slow motion | how much could I sell this shot for
