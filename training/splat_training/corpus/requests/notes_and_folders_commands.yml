create_note:
  says: |
    new {note_type} called {title}
    jot down {body} in {notebook}
    {notebook}, {title}, tagged {tags}
    start {title} under {notebook} and [keep it at the top](pinned=true)
    write {body} on a {colour} {note_type}
    Can I have a {note_type} in my {notebook} notebook that says {body}?
    {body} - save that as {title}
    {colour} one, {tags}, [no need to pin](pinned=false)
    before I forget, it's nearly 5, add a {note_type} to {notebook}
    head it {title} and put {body} underneath
    make {title} {colour} and [pin it](pinned=true)
    {note_type} {title} {notebook}
    note to self {body}, label {tags}
    I'd like {notebook} to get a fresh page with {tags} on as labels
  slots:
    title: {kind: text, about: heading of the note, asks: "What should it be called?", values: "Things to Ask the Vet | plan for the shed | What Went Wrong | names we both like | Monday Thoughts | before we leave | Speech Draft 2 | how to work the boiler"}
    body: {kind: text, aka: content, about: words in the note, asks: "What should it say?", values: "the spare key is under the pot | ring the school about shoes | gate code has changed | buy longer screws | Tom owes me a ladder | measure the alcove first | bins go out early | try less sugar next time"}
    notebook: {kind: text, aka: container, about: notebook it is filed in, asks: "Which notebook?", values: "Home and Garden | brain dump | Work in Progress | life admin | Second Year | bits and bobs | Someday Maybe | the big move"}
    note_type: {kind: text, about: sort of note, asks: "What sort of note?", values: "checklist | memo | sticky | quick note | sketch | table | journal entry | draft"}
    tags: {kind: list, about: labels, asks: "Any tags?", values: "urgent | family | ideas | diy | follow up | personal | school"}
    colour: {kind: text, about: note colour, asks: "What colour?", values: "yellow | pale green | pink | teal | grey | sky blue | purple | coral"}
    pinned: {kind: bool, about: whether it is pinned, asks: "Pin it?"}
rename_item:
  says: |
    rename {old_name} to {new_name}
    call it {new_name} instead of {old_name}
    the {object_kind} {old_name} in {parent} is now {new_name}
    {new_name} would be a better name for that {object_kind}
    In {parent} there's a {object_kind} {creator} made, retitle it {new_name}
    {old_name} becomes {new_name}, [fix the links too](update_links=true)
    change what {old_name} is called, {casing} please
    {creator} named it {old_name} back in 2020 and I hate it
    make it {new_name} in {casing}
    {parent} {object_kind}: was {old_name}, should be {new_name}
    Could {new_name} replace {old_name}? [Leave the shortcuts as they are](update_links=false)
    relabel {creator}'s {object_kind} using {casing}
    {old_name}, under {parent}, needs a new name
    go with {new_name} and [make anything pointing at it follow](update_links=true)
  slots:
    old_name: {kind: text, aka: current, about: present name, asks: "What is it called now?", values: "Untitled 4 | final final v2 | Stuff to Sort | copy of the plan | New Folder | notes from before | Do Not Open | misc and other"}
    new_name: {kind: text, about: name it should get, asks: "What should it be called?", values: "Ready to Print | house move 2025 | The Real Plan | letters to keep | Done and Dusted | year end summary | Start Here | all about the roof"}
    object_kind: {kind: text, aka: type, about: sort of item, asks: "What sort of item is it?", values: "folder | spreadsheet | note | document | slide deck | PDF | drawing | notebook"}
    parent: {kind: text, about: folder containing it, asks: "Which folder is it in?", values: "Documents | Shared with Me | team drive | Old Projects | my desktop | Back Office | school things | Archive 2021"}
    creator: {kind: first_name, about: who made it, asks: "Who made it?"}
    casing: {kind: text, about: letter case of the name, asks: "Which letter case?", values: "all caps | lower case | title case | snake case | capitals | camelCase | sentence case | small letters"}
    update_links: {kind: bool, about: whether links are updated, asks: "Update links?"}
move_files:
  says: |
    {operation} the {file_type} from {src_dir} to {dst_dir}
    {dst_dir} is where {author}'s {file_type} should live
    get everything I touched {period} out of {src_dir}
    [duplicate](operation=copy) {src_dir} into {dst_dir}, {on_conflict} any clashes
    {file_type} {period} {dst_dir}
    Over to {dst_dir} with the {qty} newest in {src_dir}
    Could you {operation} what {author} saved {period}?
    not the Trash, put them in {dst_dir} and {on_conflict} if the name's taken
    {qty} {file_type} are cluttering {src_dir}, [get them out of there](operation=move)
    {operation} {qty} by {author} to my {dst_dir} folder
    fill {dst_dir} from {src_dir}
    on duplicates {on_conflict}, and only do {file_type}
    {src_dir} has {file_type} made {period}, they want filing
    kindly shift {author}'s work into {dst_dir}
  slots:
    src_dir: {kind: text, about: folder files come from, asks: "From which folder?", values: "Downloads | inbox to file | Scans from Work | temp | Left Over from Uni | old desktop | Drop Zone | needs a home"}
    dst_dir: {kind: text, aka: target, about: folder files go to, asks: "To which folder?", values: "Keep for Seven Years | client work | House and Car | ready for review | Cold Storage | things I made | Term 3 | out the door"}
    file_type: {kind: text, about: sort of files, asks: "Which files?", values: "PDFs | spreadsheets | zip files | images | Word docs | presentations | CSVs | drawings"}
    period: {kind: text, about: when the files were changed, asks: "From what period?", values: "last week | this month | over the summer | in 2022 | this morning | last quarter | in the past 3 days | before Easter"}
    author: {kind: person, about: who made the files, asks: "Whose files?"}
    qty: {kind: number, range: 2 60, about: number of files, asks: "How many?"}
    operation: {kind: choice, about: move or copy, asks: "Move or copy?", values: {move: "move | transfer", copy: "copy | clone"}}
    on_conflict: {kind: choice, about: what to do with name clashes, asks: "What about clashes?", values: {skip: "skip | ignore", overwrite: "overwrite | replace"}}
add_to_list:
  says: |
    add {item} to {list_name}
    {amount} {unit} of {brand} {item}
    we're out of {item}, stick it on {list_owner}'s {list_name} list
    {list_name} needs {amount} {unit} {item} from {shop}
    {brand} {item} for {requested_by}, please
    {requested_by} asked for {item}, put it on {list_owner}'s
    next time anyone's in {shop}, {amount} {unit} of {item}
    on {list_name} put {item}, the {brand} kind
    I bought 2 already but make it {amount} more {unit}
    Can {list_owner}'s list have {item} on it? It's for {requested_by}
    {shop} {item} {list_name}
    update my {list_name} with some {brand}
    {item} onto {list_name} before I forget
    anything by {brand} from {shop} will do {requested_by}
  slots:
    item: {kind: text, about: thing to buy, asks: "Add what?", values: "oat milk | washing powder | basmati rice | peanut butter | cat litter | olive oil | ground coffee | chopped tomatoes | hand soap"}
    list_name: {kind: text, about: list to add to, asks: "Which list?", values: "Big Shop | running low | Camping Weekend | on the way home | Feed the Five Thousand | cupboard basics | Nice to Have | party bits"}
    amount: {kind: number, range: 2 12, about: quantity, asks: "How many?"}
    unit: {kind: text, aka: uom, about: unit of the quantity, asks: "In what unit?", values: "packs | kilos | bottles | tins | litres | boxes | lbs | jars"}
    brand: {kind: text, about: brand wanted, asks: "Which brand?", values: "Kirkland | Heinz | Ecover | Great Value | Tilda | Happy Shopper | Oatly | Seventh Generation"}
    shop: {kind: text, about: store to buy at, asks: "From which shop?", values: "Aldi | Costco | Trader Joe's | Woolworths | Lidl | Pick n Pay | Tesco Express | Big Bazaar"}
    list_owner: {kind: first_name, about: whose list it is, asks: "Whose list?"}
    requested_by: {kind: first_name, about: who wants the item, asks: "Who is it for?"}
scan_document:
  says: |
    scan this {doc_type} into {folder}
    {pages} pages, {dpi} dpi, {colour_mode}
    save the {issuer} {doc_type} as {filename}
    {filename} in {folder}, [make the text searchable](ocr=true)
    Got a {doc_type} from {issuer} dated 3 March, can you digitise it?
    at {dpi}, {colour_mode}, all {pages} sheets
    {folder} is the place for anything from {issuer}
    name it {filename}, [just a picture is fine](ocr=false)
    {doc_type} {pages} sides {folder}
    I'm feeding in {pages} from {issuer}, do them {colour_mode}
    300 looked fuzzy, redo the {doc_type} at {dpi}
    Capture and file under {folder} with the name {filename}
    {colour_mode} scan [that I can copy words out of](ocr=true), {filename}
    here's my {doc_type}, {dpi} dots per inch please
  slots:
    doc_type: {kind: text, about: sort of paper, asks: "What is the document?", values: "letter | warranty | contract | certificate | manual | tenancy agreement | permission slip | floor plan"}
    folder: {kind: text, about: folder to file in, asks: "Which folder?", values: "Boring but Important | paper trail | The Filing Cabinet | kids and school | Just in Case | flat stuff | To Be Signed | proof of things"}
    filename: {kind: text, aka: save_as, about: name of the new file, asks: "What file name?", values: "signed copy | Boiler Papers 2024 | page one and two | scan_0417 | Read Before June | new lease | the one with the stamp | Form B final"}
    issuer: {kind: company, about: who sent the paper, asks: "Who is it from?"}
    pages: {kind: number, range: 2 40, about: page count, asks: "How many pages?"}
    dpi: {kind: number, range: 100 1200, about: resolution, asks: "What resolution?"}
    colour_mode: {kind: choice, about: colour or monochrome, asks: "Colour or mono?", values: {colour: "colour | full color", mono: "black and white | mono | greyscale"}}
    ocr: {kind: bool, about: whether text is recognised, asks: "Recognise the text?"}
bookmark_page:
  says: |
    save {which_tab} {content_kind} to {collection}
    bookmark the {site} {content_kind} as {label}
    {collection}, tags {tags}
    keep this in {collection} [so I can read it on the plane](offline=true)
    {tipped_by} showed me a {content_kind} on {site}, hang on to it
    file {which_tab} tab under {collection} and call it {label}
    {label} {site} {tags}
    I've 40 tabs open, only {which_tab} one matters
    Would you add that thing from {site} to my {collection} pile?
    clip it as {label}, [link only](offline=false), credit {tipped_by}
    one more {content_kind} for {collection}, via {tipped_by}
    mark {which_tab} page with {tags}
    [download a copy](offline=true) of the {content_kind} and tag it {tags}
    {collection} could use {label}
  slots:
    collection: {kind: text, about: bookmark folder, asks: "Save it where?", values: "Read on the Train | rabbit holes | Fix the House | learn this one day | Useful at Work | good to know | Down the Line | weekend projects"}
    label: {kind: text, about: name of the bookmark, asks: "What should I call it?", values: "how to bleed a radiator | The Good Knot Guide | visa rules | Why Bread Rises | that regex trick | Tiling for Beginners | bus times | Start with This One"}
    content_kind: {kind: text, about: sort of page, asks: "What sort of page?", values: "tutorial | thread | blog post | guide | map | how-to | listing | wiki entry"}
    site: {kind: text, aka: source, about: website, asks: "From which site?", values: "Reddit | Wikipedia | Stack Overflow | wikiHow | gov.uk | Medium | Instructables | Hacker News"}
    which_tab: {kind: text, about: which open tab, asks: "Which tab?", values: "this | the current | the last | the leftmost | the second | that | the previous | the newest"}
    tags: {kind: list, about: bookmark tags, asks: "Any tags?", values: "reference | long read | travel | coding | diy | funny | research"}
    tipped_by: {kind: first_name, about: who recommended it, asks: "Who recommended it?"}
    offline: {kind: bool, about: whether an offline copy is kept, asks: "Keep it offline?"}
transfer_document:
  says: |
    hand {doc_title} over to {new_owner}
    {prev_owner} is leaving so {new_owner} takes the {doc_kind} on {effective}
    {new_owner} inherits {doc_title} from {prev_owner}
    {doc_kind} {doc_title}, {workspace}, to {new_owner}
    as of {effective} make {prev_owner} a mere {leftover_role}
    In {workspace}, reassign {prev_owner}'s {doc_kind} [without telling anyone](notify=false)
    not Friday, switch ownership of {doc_title} {effective}
    Can {new_owner} own {doc_title}, with {prev_owner} staying on as {leftover_role}?
    [let them both know](notify=true) that the {doc_kind} goes to {new_owner}
    take {doc_title} off {prev_owner}
    {effective}: {workspace} {doc_kind} passes to {new_owner}
    old owner [can still make changes](leftover_role=editor) to {doc_title}
    {doc_title} over in {workspace} needs somebody new in charge
    give {new_owner} {doc_title} [quietly](notify=false)
  slots:
    doc_title: {kind: text, about: document changing hands, asks: "Which document?", values: "Who Does What | onboarding from scratch | Plan for Next Year | the master rota | Lessons Learned | how we name things | Q3 Road Map | open questions"}
    doc_kind: {kind: text, about: sort of document, asks: "What sort of document?", values: "wiki | spreadsheet | deck | form | whiteboard | doc | dashboard | template"}
    new_owner: {kind: person, about: who receives it, asks: "Who gets it?"}
    prev_owner: {kind: person, about: who has it now, asks: "Who owns it now?"}
    workspace: {kind: text, about: space it is kept in, asks: "Which workspace?", values: "People and Places | design team | Front of House | ops | North Region | the volunteers hub | Research and Insight | parent council"}
    effective: {kind: date, about: day of the change, asks: "From when?"}
    leftover_role: {kind: choice, about: role the old owner keeps, asks: "What role does the old owner keep?", values: {viewer: "viewer | reader", editor: "editor | collaborator"}}
    notify: {kind: bool, about: whether people are told, asks: "Notify them?"}
format_text:
  says: |
    make the {element} {style}
    {font} {size} point for the {element}
    in {note_name} swap {old_font} for {font}
    {element} {alignment}, spacing {line_spacing}
    I can't read {old_font} at 9, bump it to {size}
    Set {note_name} in {font}, {line_spacing} spaced
    {style} and {size}pt please
    use {font} wherever there's {old_font}
    [put it in the middle](alignment=centre), the {element} of {note_name}
    {note_name} {element} {style}
    could the lines be {line_spacing} and the text {alignment}
    get rid of {old_font} in the {element}
    {size} {font} {style} throughout {note_name}
    [push everything to the right margin](alignment=right) with {line_spacing} leading
  slots:
    element: {kind: text, aka: target, about: part of the note, asks: "Which part?", values: "heading | first paragraph | bullet points | footer | last line | captions | quote | table header"}
    style: {kind: list, about: text styles, asks: "Which styles?", values: "bold | italic | underlined | highlighted | struck through | small caps"}
    font: {kind: text, about: typeface to use, asks: "Which font?", values: "Georgia | Times New Roman | helvetica | Open Sans | Garamond | Fira Code | verdana | Gill Sans"}
    old_font: {kind: text, about: typeface being replaced, asks: "Replace which font?", values: "Comic Sans | Arial | calibri | Courier New | Papyrus | Roboto | impact | Century Gothic"}
    size: {kind: number, range: 10 48, about: point size, asks: "What size?"}
    note_name: {kind: text, about: note to format, asks: "Which note?", values: "Minutes of the Meeting | packing for Peru | Rules of the House | my toast | A Letter to Myself | week 6 summary | Lost Cat Poster | what to tell the sitter"}
    line_spacing: {kind: text, about: space between lines, asks: "What line spacing?", values: "1.5 | double | single | 1.15 | one and a half | 2.0 | 1.25 | triple"}
    alignment: {kind: choice, about: text alignment, asks: "How aligned?", values: {left: "left aligned | flush left", centre: "centred | centered", right: "right aligned | flush right"}}
add_flashcard:
  says: |
    add {front} to {deck}
    {front} on one side, {back} on the other
    new {subject} card for {deck}, answer {back}
    {deck} should ask me {front} starting {first_review}
    {back} is what I should say when I see {front}
    {difficulty} one, {subject}, [quiz me both ways](reversible=true)
    my exam's on the 12th so show it first {first_review}
    put {front} in my {deck} deck, [I never remember it](difficulty=hard)
    Could you make a card that flips to {back}?
    {subject} {deck} {difficulty}
    prompt {front} reply {back}, [one direction only](reversible=false)
    from {first_review} drill me on {front} in {subject}
    {deck} is missing the one whose answer is {back}
    file {front} under {deck} as {difficulty}
  slots:
    front: {kind: text, aka: prompt, about: question side, asks: "What goes on the front?", values: "capital of Mongolia | la mariposa | seven times eight | symbol for tin | to run in German | longest bone | speed of light | end of the Cold War"}
    back: {kind: text, aka: answer, about: answer side, asks: "What goes on the back?", values: "Ulaanbaatar | the butterfly | fifty six | Sn | laufen | the femur | 300000 km per second | 1991"}
    deck: {kind: text, about: deck for the card, asks: "Which deck?", values: "Words I Keep Forgetting | finals cram | Five a Day | pub quiz prep | Level Two | the tricky ones | Know by Heart | night before"}
    subject: {kind: text, about: field of study, asks: "Which subject?", values: "geography | Spanish | organic chemistry | maths | anatomy | modern history | physics | German"}
    first_review: {kind: date, about: first day it is shown, asks: "First review when?"}
    difficulty: {kind: choice, about: how hard the card is, asks: "How hard is it?", values: {easy: "easy | simple", hard: "hard | difficult | tough"}}
    reversible: {kind: bool, about: whether it is tested in both directions, asks: "Test both ways?"}
sort_folder_view:
  says: |
    sort {folder_name} by {sort_key}
    {sort_key} then {tiebreak}, {direction}
    show {folder_name} as {layout}, {per_page} at a time
    {layout} with {columns} showing
    break ties on {tiebreak} but go mainly by {sort_key}
    [Z to A](direction=desc) in {folder_name} please
    There's 900 files in {folder_name}, give me {per_page} per page
    {folder_name} {layout} {sort_key} {direction}
    I want to see {columns} next to each file
    where they're equal use {tiebreak}, [lowest first](direction=asc)
    Can {folder_name} open in {layout} and display {columns}?
    top {per_page} by {sort_key}
    arrange my {folder_name} folder on {sort_key}, secondly {tiebreak}
    switch to {layout}, {per_page} items
  slots:
    folder_name: {kind: text, about: folder being viewed, asks: "Which folder?", values: "Everything Else | work from home | Patterns and Templates | old essays | By the Way | shared with Gran | Site Visits | not yet read"}
    sort_key: {kind: text, aka: orderBy, about: main sort field, asks: "Sort by what?", values: "name | date modified | size | last opened | file type | date added | popularity | length"}
    tiebreak: {kind: text, aka: secondary_sort, about: second sort field, asks: "Then by what?", values: "title | creation date | extension | author | size on disk | colour label | version | name"}
    direction: {kind: choice, about: sort direction, asks: "Which direction?", values: {asc: "ascending | increasing", desc: "descending | decreasing"}}
    layout: {kind: text, aka: view, about: view style, asks: "Which view?", values: "grid | list | large icons | thumbnails | gallery | tiles | compact rows | tree"}
    columns: {kind: list, about: details displayed, asks: "Which details?", values: "owner | path | tags | sync status | comments | page count"}
    per_page: {kind: number, range: 10 200, about: items per page, asks: "How many per page?"}
