move_photos_to_album:
  says: |
    put the {place} {media_type} in {album}
    move {count} {media_type} from {source_album} to {album}
    {album} should get everything with {subject} in it
    empty {source_album} into my {album} album and [leave the originals where they are](keep_copy=true)
    Could you stick the ones of {subject} at {place} onto {album}?
    add {subject} {media_type} to {album}
    into {album}, the last {count} out of {source_album}
    I've 4000 of these to sort, so start with the {media_type} in {source_album}
    {place} shots go under {album}, [don't leave duplicates behind](keep_copy=false)
    not Favourites, {album}
    I want {album} to have those {count} from {place}
    take {subject} out of {source_album} pls
    {source_album} has {count} {media_type} that belong in {album}, [I'd like them in both](keep_copy=true)
    file away whatever I shot around {place}
  slots:
    album: {kind: text, aka: destination, about: album that receives the pictures, asks: "Which album should they go in?", values: "Days We Got Rained On | best of the garden | Summer at the Lake | for the wall | Us Before Kids | things to paint | Road to Nowhere 2019 | Big Sky Country | keepers"}
    source_album: {kind: text, aka: src, about: album they are taken from, asks: "Where are they now?", values: "Camera Roll | to be sorted | Old Phone Dump | odds and ends | From the Blue Drive | Recents | maybe later | Imported in March"}
    media_type: {kind: text, aka: item_type, about: sort of media, asks: "What sort of items?", values: "videos | selfies | panoramas | live photos | portraits | clips | bursts | time lapses"}
    subject: {kind: person, about: who is pictured, asks: "Who is in them?"}
    place: {kind: text, about: where they were taken, asks: "Taken where?", values: "Lake Bled | Yosemite | Table Mountain | Bondi Beach | Central Park | Loch Ness | Machu Picchu | Niagara Falls | Hampi"}
    count: {kind: number, range: 2 90, about: how many to move, asks: "How many?"}
    keep_copy: {kind: bool, about: whether they also stay in the old album, asks: "Keep them in the old album too?"}
share_album:
  says: |
    share {album_title} with {recipient}
    give {recipient} {album_title} for {duration}
    let my {relation} into {album_title}, [just to look](access=view)
    {email}, {access} access, {album_title}
    Open up {owner}'s {album_title} to {recipient} please
    {recipient} wants to see the one {owner} made
    my {relation} {recipient} [should be able to put pictures in too](access=contribute)
    for {duration} only, link to {email} and [strip out where they were taken](hide_location=true)
    The wedding was in June and I still haven't shown my {relation} {album_title}
    can {recipient} have {access} rights on {album_title} for {duration}
    {album_title} by {owner} goes to {email}
    [geotags can stay](hide_location=false), it's only my {relation}
    invite {recipient} {email}
    make {album_title} visible for {duration}, [no GPS data](hide_location=true)
  slots:
    album_title: {kind: text, about: album to share, asks: "Which album?", values: "Our First House | the long way home | Nana Turns Ninety | mud and more mud | A Week Without Wifi | School Play | puppy's first year | Friends in High Places"}
    recipient: {kind: person, aka: shareWith, about: who gets access, asks: "Share with whom?"}
    owner: {kind: first_name, about: who made the album, asks: "Whose album is it?"}
    relation: {kind: text, about: how the recipient is related to the user, asks: "Who are they to you?", values: "sister | father-in-law | best friend | cousin | godmother | flatmate | stepson | aunt"}
    email: {kind: email, about: recipient's address, asks: "Their email?"}
    duration: {kind: text, aka: ttl, about: how long access lasts, asks: "For how long?", values: "a week | 48 hours | one month | a fortnight | 3 days | half a year | ten days | an hour"}
    access: {kind: choice, about: what the recipient may do, asks: "What may they do?", values: {view: "view | read-only", contribute: "contributor | upload"}}
    hide_location: {kind: bool, about: whether to remove location data, asks: "Hide locations?"}
edit_photo:
  says: |
    make it {intensity} {look}
    {preset} at {strength} percent, crop {aspect}
    rotate {angle} degrees and get rid of the {erase}
    Can you lose the {erase} and put {preset} on it?
    {aspect}, {look}, [save over the original](overwrite=true)
    it's too much at 100, take {preset} down to {strength}
    I'd like this {intensity} {look} without the {erase}
    tilt by {angle} then trim to {aspect}
    try {preset} but [as a separate copy](overwrite=false)
    {strength}% {preset} {aspect}
    horizon's off by {angle}, and could it be {intensity} {look}
    keep the dog, paint out the {erase}
    go {look} with it, effect on {strength}, [leave my original alone](overwrite=false)
    cut to {aspect} and apply the {preset} filter
  slots:
    preset: {kind: text, aka: filter_name, about: named filter, asks: "Which filter?", values: "Golden Hour | faded postcard | Noir | Sunday Morning Haze | silver and smoke | Vivid Cool | old film 3 | Back to the Seventies"}
    look: {kind: text, about: how the picture should change, asks: "How should it look?", values: "brighter | warmer | sharper | less grainy | moodier | softer | more colourful | darker"}
    intensity: {kind: text, aka: degree, about: how much to change the look, asks: "By how much?", values: "slightly | a lot | a touch | noticeably | way | a little bit | much | somewhat"}
    strength: {kind: number, range: 10 95, about: filter strength in percent, asks: "How strong a filter?"}
    angle: {kind: number, range: 1 45, about: degrees of rotation, asks: "Rotate by how much?"}
    aspect: {kind: text, about: crop shape, asks: "What crop?", values: "square | 16:9 | 4 by 5 | widescreen | 3:2 | portrait | A4 | five by seven"}
    erase: {kind: list, about: objects to remove, asks: "What should go?", values: "power lines | wheelie bin | red eye | parked car | lamp post | shadow | tourists"}
    overwrite: {kind: bool, about: whether to replace the original, asks: "Replace the original?"}
tag_face:
  says: |
    that's {correct_name}, not {wrong_name}
    {position} is my {relationship} {correct_name}
    you've put {wrong_name} on my {relationship} again
    tag {correct_name} {position} in the {occasion} picture
    swap {wrong_name} for {correct_name} [everywhere](apply_to_all=true)
    {occasion} {year}, {position}, {correct_name}
    The one wearing the {clothing} is {correct_name}
    it says {wrong_name} but {position} with the {clothing} is actually my {relationship}
    label {correct_name} in the {year} {occasion}, [this shot only](apply_to_all=false)
    there are 12 people here, I only know {correct_name}, {position}
    untag {wrong_name}, who wasn't even at the {occasion}
    {clothing} = {correct_name}, [and fix all the matching faces](apply_to_all=true)
    Would you name my {relationship} in that one from {year}?
    {correct_name} keeps getting mistaken for {wrong_name} in the {year} ones
  slots:
    correct_name: {kind: person, aka: new_tag, about: who it really is, asks: "Who is it?"}
    wrong_name: {kind: person, aka: old_tag, about: name wrongly shown, asks: "Which name is wrong?"}
    position: {kind: text, about: place in the frame, asks: "Where in the picture?", values: "top left | second from the right | in the middle | back row | far left | at the front | bottom right | on the end"}
    relationship: {kind: text, about: tie to the user, asks: "How do you know them?", values: "uncle | niece | great grandmother | old boss | neighbour | half brother | daughter | college roommate"}
    occasion: {kind: text, about: event pictured, asks: "What was the event?", values: "graduation | christening | Diwali party | family reunion | sports day | barbecue | leaving do | ski trip"}
    clothing: {kind: text, about: what the person wears, asks: "What are they wearing?", values: "red scarf | straw hat | denim jacket | round glasses | green sari | bow tie | striped jumper | baseball cap"}
    year: {kind: number, range: 1965 2024, about: year of the photo, asks: "Which year?"}
    apply_to_all: {kind: bool, about: whether to tag all matching photos, asks: "Apply to all matches?"}
start_slideshow:
  says: |
    show {collection} on the {screen}
    {collection} {order}, {seconds} seconds each
    slideshow for {run_time} with {transition} between them
    throw {collection} up on the {screen} [and keep it going round](loop=true)
    Guests come at 7, so run {collection} for {run_time}, skipping {exclude}
    {screen} {order} {transition}
    no {exclude} please, and change picture every {seconds} secs
    cycle through {collection} {order} [just the once](loop=false)
    Can the {screen} do {run_time} of {collection}?
    use {transition}, hold each for {seconds}
    everything in {collection} apart from {exclude}
    {order} on the {screen}, [on repeat](loop=true)
    I fancy looking at {collection} for {run_time}, {seconds}s a slide
    {transition} effect, {screen}, leave out {exclude}
  slots:
    collection: {kind: text, about: set of photos to show, asks: "Which photos?", values: "Forty Years On | all the birthdays | Walking the Coast | when we were small | Japan in Autumn | cats on things | The Big Day | look how you've grown"}
    screen: {kind: text, aka: target, about: display to use, asks: "On which screen?", values: "living room TV | projector | kitchen display | iPad | hallway frame | Chromecast | big telly | office monitor"}
    order: {kind: text, aka: sort, about: order of the photos, asks: "In what order?", values: "oldest first | shuffled | newest first | chronologically | at random | by place | in reverse | favourites first"}
    seconds: {kind: number, range: 2 60, about: seconds per photo, asks: "How long per photo?"}
    run_time: {kind: text, about: length of the whole show, asks: "How long should it run?", values: "an hour | 20 minutes | half an hour | three hours | 90 mins | ten minutes | a couple of hours | 2.5 hours"}
    transition: {kind: text, about: effect between photos, asks: "Which transition?", values: "crossfade | Ken Burns | dissolve | slide left | page curl | fade to black | zoom | wipe"}
    exclude: {kind: list, about: items to skip, asks: "Skip anything?", values: "screenshots | videos | blurry ones | duplicates | selfies | documents"}
    loop: {kind: bool, about: whether it repeats, asks: "Loop it?"}
score_photo:
  says: |
    give {entry_title} {score} out of {scale_max}
    {score} stars for {which} {item_kind}
    {photographer}'s {entry_title} gets a {score} on {criterion}
    out of {scale_max} I'd say {which} {item_kind} is a {score}
    mark {entry_title} {score}/{scale_max} in {contest}
    {criterion} {score}, {entry_title}
    I judged 30 yesterday, now put {photographer} down for {score} points
    For {contest}, the {item_kind} called {entry_title} deserves {score}
    score {which} {item_kind} by {photographer}
    on a scale to {scale_max}, {criterion} is worth {score}
    {entry_title} {item_kind} {score} of {scale_max}
    let me judge {which} one for {criterion}
    Award {score} to {photographer} in {contest}, would you
    open the {contest} ballot at {entry_title}
  slots:
    entry_title: {kind: text, about: title of the picture, asks: "Which picture?", values: "Heron at First Light | waiting for the 42 | Two Chairs and a Door | Nobody Home | the last of the snow | Out of the Fog | One More Step | salt on the window"}
    score: {kind: number, aka: value, range: 1 5, about: marks given, asks: "What score?"}
    scale_max: {kind: number, range: 5 20, about: highest possible mark, asks: "Out of how many?"}
    which: {kind: text, aka: selector, about: entry's place in the queue, asks: "Which one?", values: "this | the previous | the next | the current | that | the last | the first | the third"}
    item_kind: {kind: text, about: type of entry, asks: "What type of entry?", values: "print | photo | landscape | triptych | macro | portrait | slide | still life"}
    photographer: {kind: person, about: who took it, asks: "Who took it?"}
    criterion: {kind: text, about: quality being judged, asks: "Judged on what?", values: "composition | lighting | originality | sharpness | use of colour | storytelling | technique | impact"}
    contest: {kind: text, about: club competition, asks: "Which competition?", values: "Spring Open | Life on the Street | the members' cup | Small Worlds | After Dark | Water in Motion | black and white night | Close to Home"}
export_photos:
  says: |
    export {selection} as {fmt} to {dest}
    {fmt}, {width} px wide, {quality} quality
    everything between {from_date} and {to_date} onto {dest}
    stamp {watermark} on {selection}
    up to {to_date}, starting {from_date}, in {fmt}
    {dest} needs {selection}, [squash them as small as you can](quality=low)
    My old laptop has 8 gigs free so shrink them to {width} pixels
    save {fmt} copies with {watermark} in the corner
    Please dump all since {from_date} on {dest} [with no loss of detail](quality=high)
    {selection} {fmt} {width}px
    nothing later than {to_date}, marked {watermark}
    not PDF, I want {fmt} on {dest}
    {from_date} through {to_date} at {quality} quality
    can I get {selection} {width} across with {watermark} written over them
  slots:
    selection: {kind: text, about: which photos to export, asks: "Which photos?", values: "my favourites | the flagged ones | the edited shots | all selfies | the five star picks | unsorted imports | the product shots | hidden items"}
    fmt: {kind: text, aka: file_format, about: file format, asks: "Which format?", values: "JPEG | png | TIFF | heic | WebP | DNG | jpg | AVIF"}
    dest: {kind: text, about: where files are saved, asks: "Save where?", values: "Dropbox | the USB stick | Google Drive | my desktop | the SD card | OneDrive | the NAS | the external disk"}
    width: {kind: number, range: 480 6000, about: width in pixels, asks: "How wide?"}
    from_date: {kind: date, about: earliest day included, asks: "From when?"}
    to_date: {kind: date, about: latest day included, asks: "Up to when?"}
    watermark: {kind: text, about: words printed over the image, asks: "What watermark?", values: "do not copy | Proof Only | Shot by Mina | sample | all rights reserved | North Light Studio | not for print | draft 2"}
    quality: {kind: choice, about: compression level, asks: "What quality?", values: {high: "high | maximum | best", low: "low | basic"}}
set_wallpaper:
  says: |
    set {picture} as my {surface} background
    {device} {surface}, {picture}
    rotate through {rotation_album} {frequency}
    [when the phone's locked](surface=lock) I want to see {picture} with a {tint} tint
    Put {picture} on the {device}, blurred {blur} percent
    {frequency}, pick something new out of {rotation_album} for the {device}
    bored of the mountain, use {picture}
    {tint} wash, blur {blur}, {surface} one only
    could my {device} draw from {rotation_album}
    {picture} [behind my icons](surface=home) please
    change it {frequency} and tone it {tint}
    soften {picture} by {blur}% on the {device}
    {rotation_album} {frequency} {device}
    start with {picture} then shuffle {rotation_album}
  slots:
    picture: {kind: text, about: single image to use, asks: "Which picture?", values: "the sunset over the pier | Milo in the snow | our wedding photo | Blue Marble | the kids on the swing | that fern close-up | Desert at Night | grandad's tractor"}
    rotation_album: {kind: text, about: album to rotate through, asks: "Rotate from which album?", values: "Calm Things | places I miss | Best of Last Year | doors of Lisbon | Up in the Air | family faces | Green and Growing | night skies"}
    device: {kind: text, about: device to change, asks: "Which device?", values: "iPhone | work laptop | Pixel 8 | tablet | Galaxy S23 | MacBook | Chromebook | spare phone"}
    surface: {kind: choice, about: which screen, asks: "Lock or home screen?", values: {lock: "lock screen | lockscreen", home: "home screen | main screen"}}
    frequency: {kind: text, about: how often it changes, asks: "How often?", values: "daily | every hour | once a week | each morning | hourly | twice a day | every 15 minutes | monthly"}
    tint: {kind: text, about: colour overlay, asks: "What tint?", values: "sepia | pale blue | rose | grey | mint green | golden | violet | dusky pink"}
    blur: {kind: number, range: 5 80, about: blur percentage, asks: "How much blur?"}
take_picture:
  says: |
    take a {shot_type} in {delay} seconds
    {shots} frames, {camera} camera, [no flash](flash=false)
    zoom {zoom} and focus on the {focus_target}
    snap a {shot_type} of the {focus_target} straight into {save_to}
    [point it at me](camera=front), count down from {delay}, then fire {shots}
    {shot_type} {zoom} [flash on](flash=true)
    Give us {delay} secs to get in place, there's 6 of us
    grab {shots} of the {focus_target} for {save_to}
    {camera} lens at {zoom} please
    It's pitch dark so [light it up](flash=true) and do a {shot_type}
    whatever I shoot next goes in {save_to}
    {shots} in a row after a {delay} second wait
    lock on the {focus_target}, {zoom}, keep it in {save_to}
    can you do a {shot_type} with the {camera} one
  slots:
    shot_type: {kind: text, aka: mode, about: type of shot, asks: "What kind of shot?", values: "portrait | night shot | panorama | long exposure | macro | slow-mo | black and white photo | wide shot"}
    delay: {kind: number, range: 2 30, about: seconds before shooting, asks: "How long a countdown?"}
    shots: {kind: number, range: 2 20, about: number of frames, asks: "How many frames?"}
    zoom: {kind: text, about: magnification, asks: "What zoom?", values: "2x | 0.5x | three times | 1.5x | 10x | 5 times | 0.6x | 3.2x"}
    focus_target: {kind: text, about: thing to focus on, asks: "Focus on what?", values: "cake | moon | bird feeder | whiteboard | candles | church tower | ladybird | front door"}
    save_to: {kind: text, about: album for the result, asks: "Save it where?", values: "One a Day | house before and after | Seen on Walks | work stuff | Tiny Things | show the builder | Out My Window | experiments"}
    camera: {kind: choice, about: which camera, asks: "Front or rear?", values: {front: "front | selfie", rear: "rear | back"}}
    flash: {kind: bool, about: whether flash fires, asks: "Use the flash?"}
clean_up_library:
  says: |
    delete {junk} older than {age}
    clear {junk} out of {scope_album} but don't touch {protected_album}
    free up {space_goal}, [gone for good](permanent=true)
    spare {protected_album}, purge {scope_album}
    anything over {min_size} that's been sitting there {age} can go
    I'm at 98 percent full, find me {space_goal} in {scope_album}
    bin the {junk} unless {keep_person} is in them
    {scope_album} {junk}, [to the trash so I can get them back](permanent=false)
    Keep all of {keep_person} and whatever's in {protected_album}
    need {space_goal} back, start with files above {min_size}
    after {age}, wipe stuff from {scope_album} [permanently](permanent=true)
    {junk} bigger than {min_size}, out
    hands off {protected_album}, otherwise claw back {space_goal} however you like
    Would you thin out {scope_album} without losing any of {keep_person}?
  slots:
    junk: {kind: list, about: sorts of item to delete, asks: "Delete what?", values: "screenshots | duplicates | memes | blurry shots | screen recordings | pocket videos | gifs"}
    age: {kind: text, about: minimum age of deleted items, asks: "Older than what?", values: "a year | 30 days | six months | two weeks | 5 years | a month | 90 days | eighteen months"}
    scope_album: {kind: text, about: album to clean, asks: "Clean which album?", values: "Downloads | stuff from the old phone | Saved from the Web | random | Flat Hunting | to look at later | Camera Uploads | test shots"}
    protected_album: {kind: text, aka: except, about: album to leave alone, asks: "Which album must be kept?", values: "Never Delete | baby's first steps | Mum and Dad | the good ones | Our Year Abroad | important papers | In Loving Memory | honeymoon"}
    space_goal: {kind: text, about: storage to free, asks: "How much space do you need?", values: "5 GB | ten gigs | 2.5 GB | half a gig | 800 MB | 20GB | a couple of gigabytes | 1.2 gb"}
    min_size: {kind: text, about: smallest file size to delete, asks: "Larger than what?", values: "50 MB | 100 megs | 7.5 MB | 1 GB | 250mb | twenty megabytes | 500 KB | 12 MB"}
    keep_person: {kind: first_name, about: person whose photos are kept, asks: "Keep photos of whom?"}
    permanent: {kind: bool, about: whether to skip the trash, asks: "Delete permanently?"}
