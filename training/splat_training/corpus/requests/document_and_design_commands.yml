print_file:
  says: |
    print {document}, pages {first_page} to {last_page}
    {copies} of this {doc_type} on the {printer} printer
    the {document} {doc_type}, {layout}, [both sides](duplex=true)
    up to page {last_page} from {first_page}, {copies} times
    meeting's at 3, run off {document} {layout}
    {doc_type} {copies} copies {printer}
    Send the {doc_type} called {document} to the {printer} machine
    [one side only](duplex=false), starting on page {first_page}
    {document} {first_page}-{last_page} {layout}
    could I have that {doc_type} {layout}
    {copies} sets of {document}, [back to back](duplex=true)
    use the {printer} one and stop after {last_page}
    I need {document} on paper
    {layout}, {copies} each, {printer} printer
  slots:
    document: {kind: title, about: file to print, asks: "Which file?"}
    doc_type: {kind: text, about: sort of file, asks: "What sort?", values: "report | form | letter | spreadsheet | agenda | flyer | contract | handout"}
    first_page: {kind: number, range: 1 9, about: first page, asks: "From which page?"}
    last_page: {kind: number, range: 10 60, about: last page, asks: "To which page?"}
    copies: {kind: number, range: 2 40, about: copies, asks: "How many copies?"}
    printer: {kind: text, about: which printer, asks: "Which printer?", values: "nearest | upstairs | office | default | Canon | usual | home | laser"}
    layout: {kind: text, about: how it is laid out, asks: "Which layout?", values: "landscape | portrait | two up | full size | sideways | borderless | enlarged | shrunk"}
    duplex: {kind: bool, about: whether double sided, asks: "Double sided?"}
new_design:
  says: |
    new {design_type}, {width} by {height} {unit}
    start a {mood} {design_type} called {name}
    use the {template} template for {platform}
    {height} tall {width} wide in {unit}
    {name}, based on {template}
    we hit 1000 followers so I need a {platform} {design_type}
    {mood} {design_type} {width}x{height}
    From {template} make one titled {name}
    size {name} for {platform}
    something {mood}, {width} {unit} across
    the {template} {design_type} but more {mood}
    Can {name} be {height} {unit} high?
    blank {design_type} please
    {platform}, {mood}, save as {name}
  slots:
    name: {kind: title, about: name of the new design, asks: "What is it called?"}
    template: {kind: title, about: template to start from, asks: "Which template?"}
    design_type: {kind: text, about: sort of design, asks: "What sort?", values: "poster | banner | logo | card | thumbnail | menu | cover | story"}
    width: {kind: number, range: 10 1920, about: width, asks: "How wide?"}
    height: {kind: number, range: 10 1920, about: height, asks: "How tall?"}
    unit: {kind: text, about: unit of size, asks: "Which unit?", values: "px | pixels | mm | cm | inches | points | pt | millimetres"}
    platform: {kind: text, about: where it will appear, asks: "For where?", values: "Instagram | youtube | Etsy | LinkedIn | Twitch | facebook | Pinterest | TikTok"}
    mood: {kind: text, aka: style, about: look wanted, asks: "What look?", values: "bold | retro | clean | playful | dark | minimal | festive | formal"}
geotag_photos:
  says: |
    these {media} were taken in {region}
    tag {album} as {city}, {country}
    the {which} {count} {media} are from {city}
    it says Ohio but we were in {region}
    {album} {city} {region}
    set {country} on the {media} off my {camera}
    Everything in the album called {album} happened in {country}
    {count} {camera} {media}, {region}, {country}
    fix the place on the {which} ones
    my {camera} had no GPS in {city}
    locate the {which} {count} in {album}
    in {region} is where I shot {album}
    put {count} {media} on the map in {country}
    the {album} {media} need a location
  slots:
    album: {kind: title, about: album to tag, asks: "Which album?"}
    media: {kind: text, about: sort of files, asks: "Photos or videos?", values: "photos | videos | pics | shots | clips | scans | selfies | panoramas"}
    which: {kind: text, about: which files, asks: "Which ones?", values: "last | first | selected | newest | oldest | untagged | remaining | next"}
    count: {kind: number, range: 2 200, about: how many files, asks: "How many?"}
    camera: {kind: text, about: device that took them, asks: "Which camera?", values: "Nikon | gopro | drone | old phone | Fuji | Pixel | camcorder | iPhone"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, aka: state, about: state or province, asks: "Which state?"}
    country: {kind: country, about: country, asks: "Which country?"}
restore_version:
  says: |
    roll {file} back to the {version} version
    undo what {editor} did to this {file_type} {when}
    {file} in {service}, as it was {when}
    the {version} draft by {editor}, [as a separate copy](as_copy=true)
    all 12 tabs vanished from the {file} {file_type}
    {service} {file_type} {version}
    Get back the {file_type} called {file} [right over the top](as_copy=false)
    {editor} saved a good one {when}
    is the {version} {file} still on {service}
    revert my {file_type}
    {when} {editor} changed {file} and I want that reversed
    [leave mine alone and duplicate](as_copy=true) the {version} one from {service}
    recover {file} please
    {file}, {version}, {editor}
  slots:
    file: {kind: title, about: file to restore, asks: "Which file?"}
    file_type: {kind: text, about: sort of file, asks: "What sort?", values: "sheet | doc | deck | note | drawing | workbook | proposal | page"}
    version: {kind: text, aka: rev, about: which version, asks: "Which version?", values: "previous | original | last | first | earliest | older | approved | published"}
    editor: {kind: person, about: who made the edit, asks: "Whose edit?"}
    when: {kind: text, about: when it was edited, asks: "When?", values: "yesterday | this morning | last week | an hour ago | on Monday | earlier | last night | before lunch"}
    service: {kind: text, about: where it is stored, asks: "Stored where?", values: "Drive | dropbox | OneDrive | Box | iCloud | notion | SharePoint | Nextcloud"}
    as_copy: {kind: bool, about: whether to restore as a copy, asks: "As a copy?"}
insert_table:
  says: |
    add a {rows} by {cols} {element} to {note}
    {element} {position}, headed {headers}
    {cols} across, {rows} down, {style}
    in {note} under {section} put a {element}
    the {section} part of {note} needs {rows} rows
    page 2 looks bare, stick a {style} {element} {position}
    {note} {element} {rows}x{cols}
    Columns for {headers} in {note}, please
    drop it {position} in the section called {section}
    one with {cols} columns, {style}
    can {note} have a {element} tracking {headers}
    {style} {element} beneath the heading {section}
    insert {rows} lines {position}
    I want a {element} in this note
  slots:
    note: {kind: title, about: note to edit, asks: "Which note?"}
    section: {kind: title, aka: heading, about: heading inside the note, asks: "Under which heading?"}
    element: {kind: text, about: thing to insert, asks: "Insert what?", values: "table | grid | matrix | tracker | chart | planner | rota | checklist"}
    rows: {kind: number, range: 2 30, about: rows, asks: "How many rows?"}
    cols: {kind: number, range: 2 9, about: columns, asks: "How many columns?"}
    position: {kind: text, about: where it goes, asks: "Where?", values: "here | below | above | at the end | at the top | underneath | halfway down | at the start"}
    style: {kind: text, about: its look, asks: "What look?", values: "plain | striped | compact | shaded | borderless | wide | simple | boxed"}
    headers: {kind: list, about: column headings, asks: "Which headings?", values: "name | date | owner | status | size | notes | due"}
trim_clip:
  says: |
    trim {clip} from {start_sec} to {end_sec} seconds
    cut this {media} off at {end_sec}
    {clip} into {project}, {speed}
    end on {end_sec}, begin on {start_sec}, [kill the sound](muted=true)
    a {transition} before the {clip} {media}
    it's 4K so just keep from second {start_sec}
    {media} {start_sec}-{end_sec} {speed}
    In {project}, follow {clip} with a {transition}
    make the {media} {speed} and [keep the audio](muted=false)
    my {project} edit needs the {media} called {clip}
    {transition} out at {end_sec} seconds
    [silence](muted=true) {clip} and run it {speed}
    use a {transition} throughout {project}
    Could {clip} start {start_sec} seconds in?
  slots:
    clip: {kind: title, about: clip to trim, asks: "Which clip?"}
    project: {kind: title, about: editing project, asks: "Which project?"}
    media: {kind: text, about: sort of footage, asks: "What sort?", values: "video | clip | recording | timelapse | take | shot | screencast | intro"}
    start_sec: {kind: number, range: 2 20, aka: in_point, about: second it starts, asks: "Start where?"}
    end_sec: {kind: number, range: 21 120, aka: out_point, about: second it ends, asks: "End where?"}
    speed: {kind: text, about: playback speed, asks: "How fast?", values: "faster | slower | half speed | 2x | backwards | double speed | slow-mo | 0.5x"}
    transition: {kind: text, about: transition, asks: "Which transition?", values: "fade | wipe | dissolve | slide | zoom | blur | spin | flash"}
    muted: {kind: bool, about: whether sound is removed, asks: "Mute it?"}
schedule_backup:
  says: |
    back up {folder} to {destination} {frequency}
    {frequency} copies of {whose} {content}
    keep the last {keep} on {destination}
    {folder}, {frequency}, only when {condition}
    {destination} should get {whose} {folder} folder, [locked with a key](encrypt=true)
    lost 500 files once so save my work {frequency}
    {content} {destination} {keep} versions
    Wait till it's {condition}, then copy the {content}
    mirror the folder called {folder}, [no encryption](encrypt=false)
    hold on to {keep} snapshots of {folder}
    put {whose} {content} on {destination} if the phone's {condition}
    can the {content} in {folder} be protected
    {frequency} while {condition}, {keep} kept
    [scramble](encrypt=true) everything going to {destination}
  slots:
    folder: {kind: title, about: folder to back up, asks: "Which folder?"}
    destination: {kind: text, aka: target, about: where copies go, asks: "Back up where?", values: "Dropbox | the NAS | icloud | Backblaze | the USB drive | OneDrive | Mega | google drive"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "nightly | daily | weekly | hourly | monthly | fortnightly | twice daily | quarterly"}
    whose: {kind: text, aka: owner, about: whose files, asks: "Whose?", values: "my | our | her | his | everyone's | their | the team's | Gran's"}
    content: {kind: text, about: sort of files, asks: "Which files?", values: "photos | notes | documents | videos | contacts | scans | drawings | downloads"}
    keep: {kind: number, range: 2 30, about: versions kept, asks: "Keep how many?"}
    condition: {kind: text, about: when it may run, asks: "Only when?", values: "charging | idle | on wifi | plugged in | locked | at home | asleep | docked"}
    encrypt: {kind: bool, about: whether to encrypt, asks: "Encrypt it?"}
write_journal_entry:
  says: |
    new entry in {journal} from {city}
    call today's {entry_type} {heading}, feeling {mood}
    {heading}, written in {region}
    {mood} in {country} with my {companion}
    start a {entry_type}, {city}, {region}
    day 9 and we've reached {country}, log it in {journal}
    {journal} gets a {entry_type} titled {heading}
    Note that my {companion} and I are in {region}, {country}
    {heading} {city} {mood}
    add this {entry_type} to my {journal} diary
    I miss Glasgow but I'm {mood} here in {city}, {country}
    put {heading} in {journal}
    a {entry_type} about my {companion} in {region}
    mark {heading} as a day I felt {mood}
  slots:
    journal: {kind: title, about: name of the journal, asks: "Which journal?"}
    heading: {kind: title, about: title of the entry, asks: "What title?"}
    entry_type: {kind: text, about: sort of entry, asks: "What sort?", values: "note | sketch | memo | page | voice note | memory | list | reflection"}
    mood: {kind: text, about: how the writer feels, asks: "How do you feel?", values: "happy | tired | calm | low | excited | fine | restless | grateful"}
    companion: {kind: text, about: who they are with, asks: "Who with?", values: "dad | partner | dog | sister | best friend | son | husband | niece"}
    city: {kind: city, about: town, asks: "Which town?"}
    region: {kind: region, about: state or county, asks: "Which region?"}
    country: {kind: country, about: country, asks: "Which country?"}
order_photo_gift:
  says: |
    make a {product} from {album}
    {width} by {height} {product}, {finish}
    use the shots in {album}, send to {city}, {region}
    {finish} {product} going to {country}
    she turns 80 soon, so a {product} of {album}
    {height} high and {width} wide
    {album} {finish} {width}x{height}
    Do you ship a {product} to {region}, {country}?
    pick some pictures for a {product}
    the photos are of Rome but it's going to {city}
    get the album called {album} printed in {country}
    only {album}, {finish}
    deliver in {region}, {width} by {height}
    a {product} for my cousin in {city}, {country}
  slots:
    album: {kind: title, about: album to use, asks: "Which album?"}
    product: {kind: text, about: thing to make, asks: "Make what?", values: "canvas | calendar | poster | jigsaw | cushion | collage | print | magnet"}
    width: {kind: number, range: 4 40, about: width, asks: "How wide?"}
    height: {kind: number, range: 4 40, about: height, asks: "How tall?"}
    finish: {kind: text, about: surface finish, asks: "Which finish?", values: "matte | glossy | satin | lustre | silk | metallic | textured | pearl"}
    city: {kind: city, about: delivery town, asks: "Which town?"}
    region: {kind: region, about: delivery state, asks: "Which state?"}
    country: {kind: country, about: delivery country, asks: "Which country?"}
reorder_slides:
  says: |
    move slide {from_pos} to {to_pos} in {deck}
    put {slide_title} at number {to_pos}
    in {deck}, {slide_title} should be {to_pos} instead of {from_pos}
    the {which} {slide_type} goes {direction}
    {deck} {from_pos} to {to_pos}
    I've only 5 minutes, shift the {slide_title} {slide_type} {direction}
    position {to_pos} for what's now {from_pos}, [and hide it](hidden=true)
    Nudge this {slide_type} {direction}
    the {slide_type} headed {slide_title} is in the wrong place in {deck}
    [make it visible](hidden=false) and bring the {which} one {direction}
    take {from_pos} {direction} a bit
    rearrange {deck} starting with the {which} {slide_type}
    can {slide_title} come {direction}, [skipped when presenting](hidden=true)
    {which} {slide_type} to spot {to_pos}
  slots:
    deck: {kind: title, about: name of the presentation, asks: "Which presentation?"}
    slide_title: {kind: title, about: heading of the slide, asks: "Which slide?"}
    slide_type: {kind: text, about: sort of slide, asks: "What sort?", values: "chart | diagram | quote | agenda | photo | summary | timeline | divider"}
    from_pos: {kind: number, range: 1 30, about: present position, asks: "Where is it now?"}
    to_pos: {kind: number, range: 1 30, about: new position, asks: "Where should it go?"}
    which: {kind: text, about: which slide, asks: "Which one?", values: "current | last | next | first | previous | selected | final | opening"}
    direction: {kind: text, about: which way, asks: "Which way?", values: "up | down | earlier | later | forward | back | left | right"}
    hidden: {kind: bool, about: whether it is hidden, asks: "Hide it?"}
