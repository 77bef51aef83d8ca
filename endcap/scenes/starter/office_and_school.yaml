# Model-written starter scenes: office, home office, school and running a small business.
- title: Working From Home @ The Shortest Commute
  context: home office furniture and computer desk equipment
  departments: [office, home, electronics]
  not: [kids, gaming, outdoor]
  kinds:
    - computer desk / writing desk / office desk
    - {kind: office chair / desk chair / task chair / executive chair, not: [cover, caster]}
    - {kind: desk lamp, not: [nail, manicure, magnifying, grow]}
    - {kind: computer monitor / lcd monitor / led monitor, not: [car, rear, backup, cctv, camera field, baby, blood, headrest]}
    - {kind: wireless keyboard / computer keyboard / usb keyboard, not: [piano, midi, replacement, tv, remote, phone, presenter]}
    - wireless mouse / computer mouse / optical mouse
    - {kind: laptop stand / laptop riser, not: [dj, car, vehicle, projector, tripod]}
    - webcam / web camera
    - {kind: desk organizer / desk organiser / desk tidy, not: [makeup, cosmetic, classroom]}
    - filing cabinet / file cabinet
    - {kind: inkjet printer / laser printer / multifunction printer, not: [cartridge, toner]}
    - desk pad / desk mat / mouse pad / mousepad
    - {kind: chair mat / chairmat, not: [high chair, splat]}
    - {kind: bookcase / bookshelf, not: [nursery, speaker, headboard]}
    - {kind: surge protector / power strip, not: [rv, whole house, coaxial, rack, rackmount, hvac, refrigerator, ethernet]}
    - {kind: stapler, not: [upholstery, pneumatic, gun, tacker, flooring, skin, surgical, carton, hammer]}
    - paper shredder
    - computer speaker / pc speaker
    - {kind: usb headset / computer headset, not: [ps4, ps5, xbox, vr]}
    - {kind: usb hub / docking station, not: [nintendo, ps4, ps5, steam, watch, nightstand, ipod]}
    - monitor stand / monitor riser
    - {kind: pen holder / pencil cup, not: [loop, clip, stylus, pocket, calligraphy, magnetic, adhesive]}
    - desktop computer / desktop pc
- title: Healthy Desk Posture @ Sit Well, Stand Often
  context: ergonomic office seating and workstation supports
  departments: [office, electronics, home, health]
  kinds:
    - {kind: standing desk / adjustable desk / sit stand desk, not: [kids, bed, drafting, student]}
    - ergonomic chair / mesh task chair
    - {kind: monitor arm / monitor riser / monitor stand / monitor mount, not: [baby, camera, studio, speaker, car]}
    - ergonomic keyboard / split keyboard
    - ergonomic mouse / vertical mouse
    - {kind: wrist rest / palm rest / wrist pillow, not: [nail, manicure, tattoo, replacement, touchpad, sniper]}
    - {kind: desk footrest / desk foot rest / ergonomic footrest / adjustable footrest, not: [chair]}
    - {kind: lumbar cushion / lumbar support pillow / lumbar support / backrest, not: [car, throw, decorative, belt, brace, motorcycle, bed, sleeping, boat, kayak, bath, sissy, stadium]}
    - {kind: anti fatigue mat / standing mat, not: [kitchen, industrial, drainage, salon, barber, garage, laundry]}
    - {kind: keyboard tray / keyboard drawer, not: [piano, midi]}
    - kneeling chair
    - desk converter
    - {kind: office seat cushion / coccyx cushion, not: [car, wheelchair, outdoor, patio, dining]}
    - copy holder / copyholder / desktop document holder
    - {kind: laptop stand / laptop riser / notebook stand, not: [dj, car, vehicle, vertical, projector]}
    - {kind: trackball, not: [replacement]}
    - ergonomic mouse pad / gel mouse pad
    - balance ball chair
    - {kind: ergonomic stool / saddle stool / wobble stool, not: [bar, counter, toilet, garden, shower, kids]}
    - desk bike / desk treadmill / desk elliptical
    - {kind: posture corrector, not: [bra, writing, pencil, yoga]}
- title: Back to School @ Ready for the First Bell
  context: school stationery and backpacks for pupils
  departments: [office, luggage, kitchen, crafts]
  kinds:
    - {kind: school backpack / school bag / bookbag / kids backpack / student backpack / book bag, not: [diaper, tactical, leash]}
    - pencil case / pencil pouch / pencil box
    - composition notebook / spiral notebook / exercise book / composition book / wirebound notebook
    - {kind: pencil, not: [charcoal, carpenter, pastel, stylus, marking, eyebrow, lip, skirt, cup, welding, eyeliner, brow, apple, watercolor, golf, tailor, sewing, drafting, sketching, grease, tree]}
    - {kind: eraser, not: [board, whiteboard, kneaded, electric, magic, cleaning, chalkboard, wheel, sanding, makeup, hair, rust, suede]}
    - {kind: pencil sharpener, not: [cosmetic, eyeliner, makeup, carpenter, antique]}
    - {kind: lunch box / lunch bag / lunchbox, not: [electric, heated, men, women, adult, tactical, disposable]}
    - {kind: glue stick, not: [hot, gun, melt, wig, hair, 3d, nail]}
    - {kind: ruler, not: [quilting, sewing, patchwork, machinist, folding, welding, fish, eyebrow, gauge, woodworking, shirt, growth, adhesive]}
    - {kind: crayon, not: [lumber, marking, lip, bath, face, hair, livestock, repair, watercolor]}
    - kids scissors / school scissors / student scissors / blunt scissors
    - pocket folder / pocket portfolio
    - {kind: ring binder / view binder, not: [photo, trading, recipe, check, budget, coupon]}
    - {kind: washable marker / felt tip pen, not: [fabric, window, dot, bath]}
    - kids water bottle
    - {kind: colored pencil / coloured pencil, not: [eyeliner, lip, professional, artist]}
    - {kind: ballpoint pen / ball pen, not: [refill, luxury, wedding, tactical, counter, engraved]}
    - {kind: highlighter, not: [makeup, bible, face, powder, shimmer, contour, hair]}
    - filler paper / notebook paper / loose leaf paper
    - school glue
    - binder divider / index divider
    - student planner
    - {kind: locker shelf / locker organizer, not: [gun, gym, employee]}
- title: Studying for Exams @ Make It Stick
  context: study and revision stationery for students
  departments: [office, books, electronics, home]
  kinds:
    - {kind: highlighter, not: [makeup, bible, face, powder, shimmer, contour, hair]}
    - {kind: index card / revision card / record card, not: [recipe, rotary, rolodex]}
    - sticky note / self stick note / post it note
    - {kind: study guide / revision guide / exam prep book / test prep book, not: [bible, dvd]}
    - scientific calculator / graphing calculator
    - academic planner / student planner / study planner
    - subject notebook / college ruled notebook / spiral notebook / wirebound notebook
    - page flag / page marker / index tab / tape flag
    - {kind: book stand / book holder, not: [cookbook, recipe, music, display, guest, wall, bible]}
    - {kind: study lamp / desk lamp, not: [nail, manicure, magnifying, grow]}
    - mechanical pencil
    - {kind: gel pen, not: [glitter, coloring, white, nail, whitening]}
    - correction tape / correction fluid
    - study timer / pomodoro timer
    - filler paper / refill pad
    - {kind: flash card / flashcard, not: [toddler, baby, preschool, compact, memory, kindergarten, talking, sd, gb]}
    - {kind: ballpoint pen, not: [refill, wedding, tactical, counter, engraved, luxury]}
    - {kind: legal pad / writing pad, not: [lcd, electronic, desk, digital]}
    - {kind: dictionary / thesaurus, not: [safe, bible, dream, picture, print, diversion]}
    - {kind: index card box / card file, not: [recipe, business, rotary, rolodex, greeting]}
    - {kind: book light / reading light, not: [car, rv, wall, sconce, piano, dome]}
- title: Setting Up the Classroom @ A Teacher's Fresh Start
  context: classroom teaching aids and decorations for teachers
  departments: [office, toys, crafts]
  kinds:
    - bulletin board border / bulletin board trim / scalloped border / border trimmer
    - classroom poster / educational poster / learning chart / classroom chart
    - pocket chart
    - lesson planner / teacher planner / lesson plan book
    - {kind: reward sticker / teacher sticker / motivational sticker / incentive sticker, not: [potty, bottle, laptop, bumper]}
    - dry erase marker / whiteboard marker
    - dry erase lapboard / dry erase pocket
    - teacher stamp
    - classroom rug / classroom carpet
    - electric pencil sharpener
    - laminator
    - {kind: world globe / world map / desk globe, not: [scratch, bar, decal, tapestry, canvas, push pin, decanter, snow, mouse]}
    - sentence strip
    - grade book / class record book
    - student name plate / student nameplate / classroom name plate / teacher name plate
    - {kind: construction paper, not: [floor, rosin]}
    - bulletin board set / classroom decoration
    - classroom cutout / bulletin board letter
    - {kind: chalk, not: [tailor, billiard, line, marking, paint, sidewalk, gym, climbing, lifting, pool, cue, hair, pastel, liquid, reel, sewing]}
    - {kind: whiteboard / dry erase board, not: [fridge, refrigerator, coach, locker, chore, meal]}
    - {kind: incentive chart / reward chart, not: [potty, chore]}
    - {kind: award certificate, not: [employee, military]}
    - classroom timer
    - student desk / classroom chair
    - book bin / classroom caddy
    - hall pass
- title: Learning at Home @ Lessons at the Kitchen Table
  context: homeschool learning aids for reading and maths
  departments: [toys, office, books]
  age: child
  kinds:
    - {kind: workbook / activity book, not: [adult, therapy, anxiety, wedding, sticker, christmas, halloween]}
    - {kind: flash card / flashcard, not: [memory, compact, nclex, anatomy, medical, mcat, sd, gb]}
    - math manipulative / counting cube / linking cube
    - {kind: abacus, not: [charm, pendant, golf]}
    - {kind: magnetic letter / alphabet magnet, not: [garage, mailbox, license]}
    - handwriting paper / handwriting practice book
    - phonics game / sight word game
    - math game / maths game
    - learning clock / teaching clock
    - pencil grip
    - fraction tile / fraction circle
    - base ten block
    - multiplication chart / alphabet chart / times table poster
    - science kit / experiment kit
    - {kind: number line / hundred board / hundred chart, not: [fishing, stamp]}
    - {kind: pattern block / tangram, not: [quilt, printing, wood stamp]}
    - alphabet puzzle / number puzzle
    - {kind: play money, not: [prop, movie, casino, gun]}
    - counting bear / math counter
    - spelling game / alphabet game
    - dry erase lapboard
    - {kind: world globe / world map, not: [scratch, bar, decal, tapestry, canvas, push pin, decanter, snow, mouse]}
- title: In the Meeting Room @ Get Everyone Aligned
  context: conference room furniture and presentation equipment
  departments: [office, electronics, home, industrial]
  kinds:
    - conference table / meeting table
    - conference chair
    - {kind: whiteboard / dry erase board / markerboard, not: [kids, fridge, refrigerator, lapboard, coach, locker, chore, meal, student, mini]}
    - {kind: flip chart / easel pad / flipchart, not: [kids, toddler, preschool, grade, phonics]}
    - dry erase marker / whiteboard marker
    - {kind: projector, not: [star, galaxy, christmas, night, headlight, lamp, bulb, lens, kids, art, tracing, logo, door, slide, halloween, gaming, outdoor]}
    - {kind: projector screen / projection screen, not: [inflatable, outdoor, backyard, golf, holographic]}
    - presentation clicker / wireless presenter / presentation remote / laser presenter
    - {kind: conference speakerphone / conference phone / usb speakerphone, not: [car, visor, cordless, senior]}
    - conference camera
    - {kind: whiteboard eraser / dry erase eraser / board eraser, not: [kids, student, chalk]}
    - {kind: presentation easel / display easel / flipchart easel, not: [plate, mini, wedding, photo, picture]}
    - {kind: lectern / podium, not: [church, pulpit, valet, hostess, winner]}
    - conference microphone
    - {kind: laser pointer, not: [cat, pet, sight, astronomy, hunting, burning, tactical]}
    - {kind: hdmi cable, not: [xbox, wii, ps2, ps5, camera, car, ribbon]}
    - presentation cart / av cart / projector cart
    - {kind: projector mount, not: [bedside, headboard, bed]}
    - {kind: training table, not: [athletic, treatment, massage, tennis, potty]}
    - {kind: name tent / tent card, not: [wedding, buffet, food, christmas, reserved]}
    - flip chart marker
    - document camera
- title: Taming the Paperwork @ A Place for Every Page
  context: filing and document storage for the office
  departments: [office, home]
  kinds:
    - file folder / manila folder / classification folder / fastener folder
    - hanging folder / suspension file / hanging file
    - {kind: filing cabinet / file cabinet / lateral file / vertical file, not: [nail]}
    - {kind: paper shredder / cross cut shredder / shredder, not: [cheese, meat, chipper, vegetable, leaf, salad, chicken, garden, mulcher, pork, cabbage, slicer, tobacco, grater]}
    - expanding file / accordion file
    - {kind: letter tray / paper tray / desk tray, not: [printer, cassette, food, disposable, keyboard, replacement]}
    - {kind: ring binder / lever arch file / view binder, not: [photo, trading, recipe, cd]}
    - {kind: sheet protector / punched pocket / page protector, not: [mattress, bed, trading, scrapbook, coin, photo]}
    - binder divider / tab divider / index divider
    - {kind: label maker / labeler, not: [shipping, price, bottle, barcode]}
    - {kind: file box / archive box, not: [nail, recipe, index]}
    - {kind: hole punch, not: [leather, belt, metal, knockout, shape, eyelet, grommet, slot, ear]}
    - binder clip
    - document scanner
    - file sorter / file organizer / wall file
    - {kind: paper clip / paperclip, not: [necklace, bracelet, chain, earring]}
    - {kind: stapler, not: [upholstery, pneumatic, gun, tacker, flooring, skin, surgical, carton, hammer]}
    - file label / filing label
    - file jacket / file pocket
    - {kind: magazine file / magazine holder, not: [gun, pistol, rifle, ammo, toilet, bathroom, tactical]}
    - {kind: index tab / folder tab, not: [bible]}
    - {kind: staple remover, not: [upholstery, skin, surgical, fence, tack]}
    - file cart
- title: Shipping Online Orders @ Packed and Posted
  context: packing and shipping materials for parcels
  departments: [office, industrial]
  kinds:
    - {kind: shipping box / mailing box / corrugated box / shipping carton / cardboard box, not: [cake, bakery, pizza, cupcake, wardrobe, moving, trading]}
    - bubble mailer / padded envelope / padded mailer / cushioned mailer
    - poly mailer / mailing bag
    - packing tape / packaging tape / parcel tape / shipping tape / carton sealing tape
    - {kind: shipping label / mailing label / address label, not: [wedding, christmas, personalized]}
    - {kind: thermal label printer / shipping label printer / label printer, not: [handheld, cable, laminated]}
    - postal scale / shipping scale / postage scale
    - {kind: tape gun / packing tape dispenser / carton tape dispenser, not: [atg, scrapbook, plant, tying, drywall]}
    - bubble wrap / bubble cushioning / bubble roll / bubble pouch
    - packing paper
    - fragile sticker / fragile label
    - thank you sticker
    - mailing tube / postal tube
    - packing peanut / air pillow
    - packing list envelope
    - box cutter / carton cutter
    - rigid mailer / photo mailer / corrugated mailer
    - {kind: foam wrap / packing foam, not: [pipe, athletic, hair, pre wrap, insulation]}
    - {kind: kraft paper roll, not: [butcher, masking, easel]}
    - {kind: poly bag / reclosable bag, not: [sandwich, freezer, pill, bread, ice, trash, sand]}
    - {kind: stretch wrap / stretch film, not: [food, hair, bandage, baby, body]}
    - impulse sealer
    - catalog envelope / clasp envelope
- title: Opening a Shop @ Ready for Customers
  context: retail store fixtures and checkout equipment
  departments: [industrial, office, electronics]
  kinds:
    - cash register
    - cash drawer
    - {kind: barcode scanner / bar code scanner, not: [obd2]}
    - receipt printer
    - {kind: thermal paper roll / receipt paper / till roll / register roll / pos paper, not: [fax, ecg, ultrasound, sticker, camera]}
    - {kind: open sign, not: [house]}
    - price gun / pricing gun / tagging gun / pricemarker
    - {kind: price tag / price label / merchandise tag / marking tag / pricemarker label, not: [garage, yard]}
    - merchandise bag / retail bag / thank you bag
    - {kind: mannequin, not: [cpr, hair, cosmetology, drawing, wig, training, practice, artist, nail, sewing, medical]}
    - {kind: garment rack / clothing rack, not: [drying, laundry, closet, bedroom, covered]}
    - counterfeit pen / counterfeit detector / bill detector
    - {kind: sidewalk sign / pavement sign, not: [wet, caution, parking, valet, wedding]}
    - {kind: credit card reader, not: [cac, military, sd, memory]}
    - slatwall hook / gridwall panel
    - {kind: shopping basket, not: [bike, bicycle, picnic, wicker]}
    - {kind: sign holder, not: [wedding, yard, estate, traffic, cubicle]}
    - retail display rack / display showcase
    - {kind: cash box, not: [piggy, book, diversion, wedding]}
    - {kind: sale sign / store hours sign, not: [yard, garage, owner, estate, car, house]}
    - size divider / hanger size marker
    - tagging fastener / tagging barb
    - pos terminal / pos system
- title: Selling at the Market @ A Stall Worth Stopping For
  context: craft fair and trade show booth displays
  departments: [office, industrial, garden, home]
  kinds:
    - {kind: pop up canopy / pop up gazebo / instant canopy / canopy tent, not: [bed, beach, replacement, stroller, baby, boat, privacy, shower]}
    - {kind: folding table, not: [tray, camping, massage, laptop, wall, dining, side, coffee, fish, beer, ironing, kids, picnic, sewing]}
    - {kind: fitted tablecloth / spandex table cover, not: [round, vinyl, picnic, massage]}
    - {kind: cash box, not: [piggy, book, diversion, wedding]}
    - banner stand / retractable banner
    - {kind: chalkboard sign / sidewalk sign, not: [wedding, birthday, school, baby, kitchen, caution]}
    - display riser
    - {kind: sign holder, not: [wedding, yard, estate, wall, cubicle, door]}
    - {kind: brochure holder / leaflet holder / literature holder, not: [wall, estate, outdoor]}
    - {kind: business card holder, not: [wallet, pocket, book, binder, case]}
    - {kind: kraft paper bag / kraft bag, not: [lunch, sandwich, popcorn, coffee, lawn]}
    - {kind: price tag / merchandise tag / hang tag / price sticker, not: [parking, luggage, garage, wedding]}
    - canopy weight / gazebo weight
    - {kind: jewelry display / jewellery display, not: [wall, armoire, door]}
    - {kind: credit card reader, not: [cac, military, sd, memory]}
    - receipt book / sales order book
    - {kind: tabletop easel / display easel, not: [painting, artist, kids, wedding, flip]}
    - {kind: table skirt, not: [tutu, tulle, luau, grass, birthday, baby, fringe]}
    - {kind: cellophane bag / cello bag, not: [halloween, christmas, birthday, gig, padded]}
    - earring card / jewelry display card
    - {kind: folding chair, not: [beach, floor, saucer, kids, lounge, gravity, shower, stadium, hunting]}
- title: Doing the Books @ Every Penny Accounted For
  context: bookkeeping and tax records for small businesses
  departments: [office, electronics, books]
  kinds:
    - {kind: ledger / account book / columnar pad / columnar book / bookkeeping record / accounting book, not: [board, crypto, nano, bitcoin, heath]}
    - printing calculator / desktop calculator / adding machine / financial calculator / business calculator
    - receipt book
    - invoice book / sales order book / purchase order book
    - tax form
    - accounting software / tax software
    - {kind: receipt organizer / bill organizer, not: [server, waitress, visor]}
    - receipt scanner
    - check register / checkbook register
    - mileage log
    - {kind: numeric keypad / number pad, not: [lock, door, gaming, replacement, access]}
    - {kind: date stamp / paid stamp / dater, not: [wedding, save, scrapbook, planner, clear, food]}
    - {kind: coin wrapper / coin sorter / coin counter, not: [piggy, jar, kids]}
    - money counter / bill counter / currency counter
    - {kind: deposit bag / bank bag, not: [power, piggy, sand, tank]}
    - calculator ribbon / calculator ink roller
    - adding machine roll / calculator paper
    - business check / check paper / voucher check
    - check envelope / double window envelope
    - {kind: time card / payroll book, not: [telling, flash, game, prepaid]}
    - {kind: cash box, not: [piggy, book, diversion, wedding]}
    - {kind: currency strap / currency band, not: [watch]}
    - expense book / petty cash book
- title: At the Front Desk @ A Good First Impression
  context: reception and waiting room furniture and signs
  departments: [office, industrial, home]
  kinds:
    - reception desk
    - {kind: guest chair / reception chair / waiting room chair / reception sofa / reception bench, not: [wedding, folding]}
    - {kind: visitor log book / visitor book / visitor register / guest register, not: [wedding, funeral, memorial, cabin, vacation, shower]}
    - {kind: call bell / service bell / desk bell, not: [caregiver, patient, elderly, dog, pager]}
    - {kind: name badge / visitor badge / name tag, not: [pet, dog, luggage, clothing, iron, student, school, classroom, christmas, gift, plant, military, stocking]}
    - {kind: badge holder / id holder, not: [police, wallet, nurse, armband, cruise, phone]}
    - {kind: lanyard, not: [safety, shock, tool, phone, knife, camera, whistle, mask, glasses, cruise, wrist, string, kill, paracord]}
    - appointment book
    - {kind: desk phone / corded phone / office phone / corded telephone / ip phone, not: [antique, retro, senior, wall, slimline, trimline]}
    - message pad / message book
    - brochure holder / literature rack / literature holder / literature display
    - counter pen
    - suggestion box
    - stanchion / queue barrier / crowd control post
    - {kind: clipboard, not: [coach, coaches, nursing, pilot, contractor]}
    - {kind: business card holder, not: [wallet, pocket, book]}
    - {kind: sign holder, not: [wedding, yard, estate, price, traffic]}
    - desk name plate / desk nameplate
    - {kind: telephone headset / phone headset, not: [gaming, trucker, motorcycle, earbud]}
    - employee time clock / punch time clock / attendance time clock
    - {kind: coat rack / coat stand, not: [kids, nursery, bench, shoe]}
    - key cabinet
    - rotary card file
- title: Planning the Year @ Goals on Paper
  context: planners, calendars and scheduling stationery
  departments: [office, books]
  kinds:
    - {kind: weekly planner / daily planner / monthly planner / planner / day planner / agenda, not: [wedding, meal, lesson, teacher, pregnancy, menu, christmas, electric, wood]}
    - {kind: wall calendar / monthly calendar, not: [advent, classroom, preschool, birthday]}
    - {kind: desk calendar / desk pad calendar / daily calendar, not: [advent]}
    - dry erase calendar / whiteboard calendar
    - {kind: to do list pad / to do notepad, not: [grocery, shopping]}
    - planner sticker
    - goal journal / goal planner
    - habit tracker
    - budget planner / budget binder
    - planner refill / planner insert / calendar refill
    - {kind: cork board / bulletin board / notice board / corkboard, not: [classroom, enclosed, outdoor, jewelry, wine, dart]}
    - {kind: push pin / drawing pin / pushpin / thumb tack, not: [bumper, fender, retainer, upholstery, map, rivet]}
    - sticky note / self stick note
    - appointment book
    - academic planner / student planner
    - wall planner / year planner
    - dotted journal / bullet journal
    - {kind: personal organizer / planner binder, not: [purse, toiletry, pill, electronic]}
    - {kind: planning board / magnetic calendar, not: [meal, menu, chore, preschool, toddler, advent]}
    - planner pen / journal fineliner
- title: Writing Letters @ Signed, Sealed, Delivered
  context: fine stationery and pens for personal correspondence
  departments: [office, crafts]
  kinds:
    - {kind: letter writing paper / stationery paper / letter stationery set / stationery sheet, not: [copy, pencil, school, handwriting, kindergarten]}
    - {kind: envelope, not: [padded, bubble, poly, plastic, coin, window, cash, packing, clasp, catalog, interoffice, tyvek, shipping, check, expansion, clutch, security, deposit, seed, glassine, filter, budget, payroll, file, tax, binder, money]}
    - {kind: note card / notecard, not: [index, flash, study]}
    - fountain pen
    - {kind: bottled ink / fountain pen ink, not: [printer, tattoo, stamp, sublimation]}
    - {kind: wax seal stamp / wax seal, not: [toilet, gasket]}
    - {kind: sealing wax, not: [bottle, wine, furniture, car, canning, cheese]}
    - {kind: postcard / post card, not: [laser, inkjet, rsvp, reminder, business]}
    - {kind: address book, not: [password]}
    - return address label / address stamp
    - letter opener
    - {kind: thank you card / thank you note, not: [business, order, purchase, customer]}
    - rollerball pen / roller ball pen
    - postage stamp
    - {kind: greeting card / blank note card, not: [printable, inkjet]}
    - {kind: envelope seal, not: [security, peel]}
    - calligraphy pen
    - envelope moistener
    - stamp dispenser
    - letterhead
    - fountain pen converter / fountain pen cartridge
- title: Printing Day @ Copied, Bound and Done
  context: office printing, laminating and binding equipment
  departments: [office, electronics]
  kinds:
    - {kind: laser printer / inkjet printer / multifunction printer / copier / wireless printer, not: [cartridge, toner, 3d, engraver, thermal, receipt, label, tattoo, instant]}
    - {kind: copy paper / printer paper / multipurpose paper / laser paper / inkjet paper, not: [thermal, transfer, sublimation, tattoo, waterslide, carbon]}
    - {kind: toner cartridge / toner, not: [skin, facial, hair, face, hydrating, witch hazel, cable, guitar, thigh]}
    - {kind: ink cartridge / inkjet cartridge / printer ink, not: [pen, fountain, calligraphy, edible, tattoo, sublimation, postage, stamp]}
    - laminator / laminating machine
    - {kind: laminating pouch / laminating sheet / laminating film / laminator pouch, not: [luggage]}
    - binding machine
    - binding comb / binding coil / binding spine
    - report cover / binding cover
    - {kind: paper trimmer / paper cutter / guillotine / rotary trimmer, not: [cigar, nail, bagel, wrapping, tile]}
    - {kind: stapler, not: [upholstery, pneumatic, gun, tacker, flooring, skin, surgical, carton]}
    - {kind: printer stand, not: [3d]}
    - {kind: cardstock / card stock, not: [glitter, scrapbook, patterned, adhesive, mirror]}
    - {kind: printer cable, not: [3d, ribbon]}
    - {kind: photo paper, not: [zink, instax, darkroom, backdrop, multigrade]}
    - printer label / laser label / inkjet label
    - drum unit / imaging drum
    - {kind: hole punch / paper punch, not: [craft, leather, shape, belt, eyelet, grommet, knockout, scrapbook]}
    - standard staple / staple cartridge
    - colored copy paper / colored printer paper / color copy paper
    - brochure paper / presentation paper
- title: At the Drafting Table @ Drawn to Scale
  context: technical drawing instruments for design and engineering
  departments: [office, crafts, industrial]
  kinds:
    - {kind: drafting table / drawing board / drawing table, not: [magnetic, lcd, doodle, kids, erase]}
    - {kind: t square, not: [drywall, woodworking, shirt, glass, fence]}
    - {kind: scale ruler / architect scale / triangular scale / engineer scale, not: [fish, adhesive, forensic]}
    - drawing compass / drafting compass / geometry set / bow compass / math compass
    - {kind: protractor, not: [miter, welding, digital, goniometer, machinist, saw]}
    - {kind: set square / drafting triangle, not: [combination, carpenter, rafter, machinist, quilting]}
    - {kind: mechanical pencil / drafting pencil / automatic pencil, not: [carpenter, eyebrow, eyeliner, fabric, welder]}
    - technical pen / pigment liner
    - {kind: graph paper / engineering pad / quadrille pad / graph pad, not: [knitting, stitch]}
    - {kind: tracing paper / drafting vellum, not: [sewing, dressmaking, tattoo, embroidery, carbon]}
    - {kind: french curve, not: [sewing, dressmaking, fashion, tailor]}
    - {kind: circle template / drafting template, not: [quilting, router, cake]}
    - drafting chair / drafting stool
    - blueprint tube / drawing tube
    - {kind: lead refill / pencil lead, not: [carpenter, fabric, tailor]}
    - drafting tape / drafting dot
    - erasing shield
    - drafting brush
    - {kind: drafting lamp / architect lamp / swing arm lamp, not: [wall, sconce, floor, nail]}
    - {kind: lead holder / lead pointer, not: [test, dog, carpenter]}
    - vinyl eraser / drafting eraser
    - {kind: steel ruler / parallel ruler, not: [machinist, marine, navigation, sewing]}
    - plotter paper
- title: The Office Break Room @ Time for a Breather
  context: staff break room coffee service and snacks
  departments: [kitchen, grocery, office, household]
  kinds:
    - {kind: coffee maker / coffee machine / coffee brewer, not: [camping, stovetop, moka, turkish, travel, portable, cold brew]}
    - {kind: coffee pod / k cup, not: [reusable, refillable, empty, cleaning]}
    - {kind: water cooler / water dispenser, not: [pet, dog, cat, cpu, chicken, refrigerator, jug, camping, liquid, beverage, evaporative]}
    - {kind: disposable coffee cup / paper hot cup / hot cup / foam cup / paper cup, not: [baking, cupcake, birthday, bathroom, souffle, soup, cream, party]}
    - {kind: coffee stirrer / stir stick, not: [paint, resin, cocktail, swizzle, epoxy]}
    - {kind: coffee creamer / creamer single, not: [pitcher, ceramic, porcelain, cow]}
    - sugar packet / sweetener packet
    - {kind: tea bag, not: [empty, detox, laxative, lactation, slimming, pregnancy, senna]}
    - {kind: snack variety pack / snack box, not: [bento, container, toddler, reusable, empty]}
    - {kind: microwave oven, not: [range, rv]}
    - {kind: mini fridge / compact refrigerator, not: [skincare, makeup, car, insulin, 12v]}
    - condiment organizer / coffee station organizer
    - {kind: paper towel, not: [shop, guest]}
    - disposable cutlery / plastic fork / plastic spoon / plastic cutlery
    - ground coffee
    - {kind: coffee filter, not: [aeropress, vietnamese, espresso, press, water, chemex]}
    - airpot / coffee urn / thermal carafe
    - {kind: paper plate, not: [birthday, party, shower, christmas, halloween, wedding]}
    - {kind: paper napkin, not: [birthday, party, shower, christmas, halloween, wedding, decoupage, cocktail]}
    - {kind: electric kettle, not: [travel, car, foldable]}
    - {kind: hot cup lid / coffee cup lid / coffee cup sleeve, not: [silicone, neoprene, reusable, replacement]}
    - {kind: cup dispenser, not: [bathroom, mouthwash]}
- title: Running the Stockroom @ Counted, Shelved, Moving
  context: warehouse storage and material handling equipment
  departments: [industrial, office, tools]
  kinds:
    - hand truck / sack truck
    - {kind: platform truck / platform cart, not: [golf]}
    - pallet jack / pallet truck
    - {kind: steel shelving / wire shelving / storage racking / heavy duty shelving unit / warehouse rack / pallet rack, not: [bathroom, spice, closet, countertop, ceiling, tire]}
    - {kind: stackable bin / parts bin / shelf bin / stacking bin / industrial storage bin, not: [fabric, fridge, refrigerator, pantry, toy, closet, bathroom, recycling]}
    - {kind: stretch wrap / stretch film / pallet wrap, not: [food, hair, bandage, baby, body]}
    - {kind: box cutter / safety cutter / utility knife, not: [kitchen, chef, serrated, paring, seatbelt]}
    - barcode scanner
    - inventory label / barcode label
    - strapping tensioner / pallet strapping / steel strapping / polypropylene strapping
    - floor marking tape / aisle tape
    - {kind: utility cart / service cart, not: [kitchen, salon, bathroom, garden, beach, craft, grocery, bar]}
    - {kind: shelf label holder / label holder, not: [binder, pantry, basket, drawer pull]}
    - {kind: counting scale / platform scale, not: [bathroom, body, kitchen, calorie, jewelry]}
    - {kind: dolly, not: [camera, doll, trailer, car, tow, motorcycle, kayak, plant, parton, skater]}
    - {kind: rolling ladder / step stool, not: [library, toddler, kids, toilet, bed, rv, wooden]}
    - packing tape / carton sealing tape
    - {kind: storage tote / tote box / nesting container, not: [canvas, fabric, ornament, christmas, food, yarn, bag, underbed]}
    - {kind: plastic pallet, not: [paint, artist]}
    - inventory tag / shipping tag
    - bin rack / louvered panel
    - strapping seal / strapping buckle
