# Model-written starter scenes: office, home office, school and running a small business.
- title: Working From Home @ The Shortest Commute
  context: home office furniture and computer desk equipment
  departments: [office, home, electronics]
  not: [kids, gaming, outdoor]
  kinds:
    - computer desk / writing desk / office desk
    - {kind: office chair / desk chair / task chair, not: [cover, caster]}
    - desk lamp
    - computer monitor
    - wireless keyboard / computer keyboard
    - wireless mouse / computer mouse
    - laptop stand / laptop riser
    - webcam
    - desk organizer / desk organiser / desk tidy
    - filing cabinet / file cabinet
    - inkjet printer / laser printer
    - desk pad / desk mat / mouse pad
    - chair mat
    - bookcase / bookshelf
    - surge protector / power strip
- title: Healthy Desk Posture @ Sit Well, Stand Often
  context: ergonomic office seating and workstation supports
  departments: [office, electronics, home, health]
  kinds:
    - standing desk / adjustable desk
    - ergonomic chair
    - monitor arm / monitor riser / monitor stand
    - ergonomic keyboard / split keyboard
    - ergonomic mouse / vertical mouse
    - wrist rest
    - {kind: desk footrest / desk foot rest, not: [chair]}
    - {kind: lumbar cushion / lumbar support pillow, not: [car, throw, decorative]}
    - {kind: anti fatigue mat / standing mat, not: [kitchen]}
    - keyboard tray
    - kneeling chair
    - desk converter
    - office seat cushion / coccyx cushion
    - copy holder / copyholder
- title: Back to School @ Ready for the First Bell
  context: school stationery and backpacks for pupils
  departments: [office, luggage, kitchen, crafts]
  kinds:
    - school backpack / school bag / bookbag
    - pencil case / pencil pouch / pencil box
    - composition notebook / spiral notebook / exercise book
    - {kind: pencil, not: [charcoal, carpenter, pastel, stylus, marking]}
    - {kind: eraser, not: [board, whiteboard, kneaded, electric]}
    - pencil sharpener
    - lunch box / lunch bag
    - {kind: glue stick, not: [hot, gun, melt]}
    - {kind: ruler, not: [quilting, sewing, patchwork]}
    - crayon
    - kids scissors / school scissors / student scissors
    - pocket folder
    - ring binder
    - washable marker / felt tip pen
    - kids water bottle
- title: Studying for Exams @ Make It Stick
  context: study and revision stationery for students
  departments: [office, books, electronics, home]
  kinds:
    - highlighter
    - index card / revision card / record card
    - sticky note
    - study guide / revision guide / exam prep book
    - scientific calculator / graphing calculator
    - academic planner / student planner / study planner
    - subject notebook / college ruled notebook
    - page flag / page marker / index tab
    - book stand
    - study lamp / desk lamp
    - mechanical pencil
    - gel pen
    - correction tape
    - study timer / pomodoro timer
    - filler paper / refill pad
- title: Setting Up the Classroom @ A Teacher's Fresh Start
  context: classroom teaching aids and decorations for teachers
  departments: [office, toys, crafts]
  kinds:
    - bulletin board border / bulletin board trim
    - classroom poster / educational poster
    - pocket chart
    - lesson planner / teacher planner / lesson plan book
    - reward sticker / teacher sticker
    - dry erase marker / whiteboard marker
    - dry erase lapboard / dry erase pocket
    - teacher stamp
    - classroom rug / classroom carpet
    - electric pencil sharpener
    - laminator
    - {kind: world globe / world map, not: [scratch, bar]}
    - sentence strip
    - grade book / class record book
    - desk name plate
    - construction paper
- title: Learning at Home @ Lessons at the Kitchen Table
  context: homeschool learning aids for reading and maths
  departments: [toys, office, books]
  age: child
  kinds:
    - workbook
    - flash card / flashcard
    - math manipulative / counting cube / linking cube
    - abacus
    - magnetic letter
    - handwriting paper / handwriting practice book
    - phonics game / sight word game
    - math game / maths game
    - learning clock / teaching clock
    - pencil grip
    - fraction tile / fraction circle
    - base ten block
    - multiplication chart / alphabet chart / times table poster
    - science kit
- title: In the Meeting Room @ Get Everyone Aligned
  context: conference room furniture and presentation equipment
  departments: [office, electronics, home]
  kinds:
    - conference table / meeting table
    - conference chair
    - {kind: whiteboard / dry erase board, not: [kids, fridge, refrigerator]}
    - flip chart / easel pad
    - dry erase marker / whiteboard marker
    - {kind: projector, not: [star, galaxy, christmas, night]}
    - projector screen / projection screen
    - presentation clicker / wireless presenter / presentation remote
    - {kind: conference speakerphone / conference phone, not: [car]}
    - conference camera
    - whiteboard eraser / dry erase eraser
    - presentation easel
    - lectern / podium
    - conference microphone
- title: Taming the Paperwork @ A Place for Every Page
  context: filing and document storage for the office
  departments: [office, home]
  kinds:
    - file folder / manila folder
    - hanging folder / suspension file
    - filing cabinet / file cabinet
    - paper shredder / cross cut shredder
    - expanding file / accordion file
    - letter tray / paper tray
    - ring binder / lever arch file
    - sheet protector / punched pocket
    - binder divider / tab divider
    - label maker
    - file box / archive box
    - hole punch
    - binder clip
    - document scanner
    - file sorter / file organizer
- title: Shipping Online Orders @ Packed and Posted
  context: packing and shipping materials for parcels
  departments: [office, industrial]
  kinds:
    - shipping box / mailing box / corrugated box
    - bubble mailer / padded envelope
    - poly mailer / mailing bag
    - packing tape / packaging tape / parcel tape
    - shipping label
    - thermal label printer / shipping label printer
    - postal scale / shipping scale
    - tape gun / packing tape dispenser
    - bubble wrap / bubble cushioning
    - packing paper
    - fragile sticker / fragile label
    - thank you sticker
    - mailing tube / postal tube
    - packing peanut / air pillow
    - packing list envelope
- title: Opening a Shop @ Ready for Customers
  context: retail store fixtures and checkout equipment
  departments: [industrial, office, electronics]
  kinds:
    - cash register
    - cash drawer
    - barcode scanner
    - receipt printer
    - thermal paper roll / receipt paper / till roll
    - open sign
    - price gun / pricing gun / tagging gun
    - price tag / price label
    - merchandise bag / retail bag
    - mannequin
    - garment rack / clothing rack
    - counterfeit pen / counterfeit detector
    - sidewalk sign / pavement sign
    - credit card reader
    - slatwall hook / gridwall panel
- title: Selling at the Market @ A Stall Worth Stopping For
  context: craft fair and trade show booth displays
  departments: [office, industrial, garden, home]
  kinds:
    - {kind: pop up canopy / pop up gazebo, not: [bed, beach, replacement]}
    - folding table
    - fitted tablecloth / spandex table cover
    - cash box
    - banner stand / retractable banner
    - chalkboard sign
    - display riser
    - sign holder
    - brochure holder / leaflet holder
    - business card holder
    - kraft paper bag
    - price tag
    - canopy weight / gazebo weight
    - jewelry display / jewellery display
- title: Doing the Books @ Every Penny Accounted For
  context: bookkeeping and tax records for small businesses
  departments: [office, electronics, books]
  kinds:
    - ledger / account book
    - printing calculator / desktop calculator / adding machine
    - receipt book
    - invoice book / sales order book
    - tax form
    - accounting software / tax software
    - receipt organizer / bill organizer
    - receipt scanner
    - check register / checkbook register
    - mileage log
    - numeric keypad / number pad
    - date stamp / paid stamp
    - coin wrapper / coin sorter
    - money counter / bill counter
    - deposit bag
- title: At the Front Desk @ A Good First Impression
  context: reception and waiting room furniture and signs
  departments: [office, industrial, home]
  kinds:
    - reception desk
    - guest chair / reception chair / waiting room chair
    - visitor log book / visitor book / visitor register
    - call bell / service bell / desk bell
    - name badge / visitor badge
    - badge holder
    - {kind: lanyard, not: [safety, shock, tool]}
    - appointment book
    - desk phone / corded phone / office phone
    - message pad / message book
    - brochure holder / literature rack
    - counter pen
    - suggestion box
    - stanchion / queue barrier
    - clipboard
- title: Planning the Year @ Goals on Paper
  context: planners, calendars and scheduling stationery
  departments: [office, books]
  kinds:
    - weekly planner / daily planner / monthly planner
    - wall calendar
    - desk calendar
    - dry erase calendar / whiteboard calendar
    - list pad / to do notepad
    - planner sticker
    - goal journal / goal planner
    - habit tracker
    - budget planner / budget binder
    - planner refill / planner insert
    - cork board / bulletin board / notice board
    - push pin / drawing pin
    - sticky note
- title: Writing Letters @ Signed, Sealed, Delivered
  context: fine stationery and pens for personal correspondence
  departments: [office, crafts]
  kinds:
    - letter writing paper / stationery paper / stationery set
    - {kind: envelope, not: [padded, bubble, poly, plastic, coin, window, cash, packing, clasp]}
    - note card / notecard
    - fountain pen
    - bottled ink / fountain pen ink
    - wax seal stamp
    - sealing wax
    - postcard
    - address book
    - address label / address stamp
    - letter opener
    - thank you card
    - rollerball pen
    - postage stamp
- title: Printing Day @ Copied, Bound and Done
  context: office printing, laminating and binding equipment
  departments: [office, electronics]
  kinds:
    - laser printer / inkjet printer
    - copy paper / printer paper
    - toner cartridge
    - {kind: ink cartridge, not: [pen, fountain, calligraphy]}
    - laminator
    - laminating pouch / laminating sheet
    - binding machine
    - binding comb / binding coil
    - report cover / binding cover
    - paper trimmer / paper cutter / guillotine
    - {kind: stapler, not: [upholstery, pneumatic]}
    - printer stand
    - cardstock
    - printer cable
- title: Landing the Job @ Walk In Prepared
  context: job interview portfolios, career guides and business wear
  departments: [office, clothing, books, luggage]
  age: adult
  kinds:
    - padfolio / conference folder
    - resume paper
    - briefcase
    - job interview book / resume writing guide
    - business card case
    - executive pen
    - {kind: blazer / suit jacket, not: [sequin, costume, sneaker]}
    - business suit
    - {kind: dress shirt, not: [tuxedo, women, hawaiian]}
    - {kind: necktie, not: [novelty, christmas, costume]}
    - dress pants / suit trousers
    - oxford dress shoe
    - pencil skirt
- title: At the Drafting Table @ Drawn to Scale
  context: technical drawing instruments for design and engineering
  departments: [office, crafts]
  kinds:
    - drafting table / drawing board
    - t square
    - scale ruler / architect scale
    - drawing compass / drafting compass / geometry set
    - protractor
    - set square / drafting triangle
    - mechanical pencil / drafting pencil
    - technical pen
    - graph paper / engineering pad
    - tracing paper / drafting vellum
    - french curve
    - circle template / drafting template
    - drafting chair / drafting stool
    - blueprint tube / drawing tube
    - lead refill
- title: The Office Break Room @ Time for a Breather
  context: staff break room coffee service and snacks
  departments: [kitchen, grocery, office, household]
  kinds:
    - coffee maker / coffee machine
    - coffee pod
    - {kind: water cooler / water dispenser, not: [pet, dog, cat]}
    - disposable coffee cup / paper hot cup
    - coffee stirrer / stir stick
    - coffee creamer
    - sugar packet / sweetener packet
    - {kind: tea bag, not: [empty, detox, laxative]}
    - snack variety pack / snack box
    - microwave oven
    - mini fridge / compact refrigerator
    - condiment organizer / coffee station organizer
    - paper towel
    - disposable cutlery / plastic fork
- title: Running the Stockroom @ Counted, Shelved, Moving
  context: warehouse storage and material handling equipment
  departments: [industrial, office, tools]
  kinds:
    - hand truck / sack truck
    - platform truck / platform cart
    - pallet jack / pallet truck
    - steel shelving / wire shelving / storage racking
    - stackable bin / parts bin
    - stretch wrap / stretch film / pallet wrap
    - box cutter
    - barcode scanner
    - inventory label / barcode label
    - strapping tensioner / pallet strapping
    - floor marking tape
    - utility cart
    - shelf label holder
    - counting scale / platform scale
