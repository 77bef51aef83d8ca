# Model-written starter scenes: DIY, workshop and home improvement jobs.
- title: Painting a Room @ A Fresh Coat This Weekend
  context: interior wall paint and painting tools
  departments: [tools, industrial]
  kinds:
    - {kind: interior paint / wall paint / emulsion paint / latex paint / ceiling paint, not: [automotive, car, body, marine]}
    - {kind: paint roller / roller frame / mini roller, not: [brayer, ink, derma, massage, craft]}
    - {kind: paint brush / paintbrush / sash brush / trim brush / wall brush, not: [artist, watercolor, miniature, face, nail, kids, craft, makeup, canvas, detail]}
    - {kind: painters tape / masking tape, not: [washi, automotive, drafting, decorative, kapton]}
    - drop cloth / dust sheet / dropcloth
    - {kind: paint tray / roller tray, not: [palette, watercolor, artist, kids, rolling]}
    - {kind: wall primer / interior primer / drywall primer / stain blocking primer, not: [bulb, pvc, auto, pump]}
    - roller cover / roller sleeve
    - {kind: paint edger / paint pad, not: [stamp, watercolor, paper, sketch]}
    - {kind: paint extension pole / extension pole, not: [camera, selfie, pool, speaker, fan, saw, shower]}
    - {kind: paint stirrer / paint mixer, not: [vortex, miniature, model, nail]}
    - paint can opener
    - step ladder / stepladder
    - spackle / wall filler / spackling
    - {kind: sanding sponge / sanding block, not: [nail, automotive, model]}
    - {kind: paint sprayer, not: [automotive, airbrush, gravity feed]}
    - {kind: paint pail / paint cup / paint bucket, not: [kids, artist, airbrush, spray gun, no spill]}
    - putty knife / painter tool
    - paint scraper
    - {kind: masking film / masking paper, not: [automotive, frisket, airbrush]}
    - painter caulk
    - paint strainer
- title: Hanging Wallpaper @ Pattern Without the Bubbles
  context: wallpaper and paperhanging tools
  departments: [tools, home]
  kinds:
    - wallpaper / wall paper / wallcovering
    - wallpaper paste / wallpaper adhesive
    - {kind: wallpaper smoother / smoothing tool, not: [caulk, cake, fondant, clay, hair, concrete]}
    - {kind: seam roller, not: [sewing, quilting, roofing, carpet, sound deadening]}
    - {kind: pasting brush / wallpaper brush, not: [pastry, flux]}
    - wallpaper steamer
    - wallpaper scraper / wallpaper scoring tool
    - wall mural
    - wallpaper border / wall border
    - {kind: snap off knife / utility knife, not: [kitchen, chef, serrated, paring, steak]}
    - plumb bob
    - pasting table
    - {kind: laser level / spirit level, not: [rotary, surveying, rifle, camera]}
    - wallpaper remover / wallpaper stripper
    - wallpaper primer / wall primer
    - {kind: lining paper / wall liner, not: [drawer, shelf, baking, basket, trailer]}
    - wallpaper tool kit
    - step ladder / stepladder
    - {kind: tape measure, not: [body, sewing, tailor, open reel]}
- title: Patching the Walls @ Smooth as New
  context: drywall repair and plastering tools
  departments: [tools, industrial]
  kinds:
    - drywall patch / wall repair kit / wall patch
    - {kind: joint compound, not: [pipe, thread, thermal, electrical]}
    - spackle / wall filler / spackling / patching compound
    - putty knife / filling knife
    - taping knife / joint knife / drywall knife
    - {kind: drywall tape / joint tape, not: [pipe, thread, kinesiology]}
    - mud pan
    - drywall sander / pole sander
    - {kind: sanding sponge / sanding block, not: [nail, automotive, model]}
    - drywall saw / jab saw
    - drywall screw
    - {kind: plastering trowel / drywall trowel / finishing trowel, not: [concrete, cement, pool, notched]}
    - {kind: corner bead, not: [jewelry]}
    - {kind: dust mask, not: [cycling, motorcycle, fashion, gaiter]}
    - drywall hawk / plaster hawk
    - sanding screen / drywall sandpaper
    - {kind: corner trowel / drywall corner tool, not: [concrete, cement]}
    - wall texture spray / drywall texture / texture sprayer
    - {kind: mud mixer / mixing paddle, not: [kitchen, brewing, mash, dough, bread]}
    - drywall screw gun / drywall screwdriver
    - patching plaster
    - drywall rasp
    - drywall square
- title: Laying Tile @ Straight Lines, Clean Grout
  context: wall and floor tile with tiling tools
  departments: [tools, industrial]
  kinds:
    - {kind: ceramic tile / porcelain tile / mosaic tile / floor tile / wall tile / subway tile / glass tile / marble tile, not: [vinyl, carpet, foam, coaster, sublimation, craft, peel stick, trivet]}
    - {kind: tile cutter / tile saw, not: [vinyl, laminate, carpet]}
    - tile spacer
    - notched trowel / notch trowel
    - grout float
    - {kind: sanded grout / unsanded grout / tile grout / grout, not: [pen, cleaner, brush, craft]}
    - {kind: tile adhesive / thinset / tile mortar, not: [vinyl, carpet, ceiling, peel stick]}
    - tile leveling system / tile leveler
    - tile nipper
    - grout sponge
    - grout sealer
    - tile trim
    - tile drill bit / diamond hole saw
    - {kind: mixing paddle, not: [kitchen, brewing, mash, dough, bread, resin]}
    - {kind: knee pad / kneepad, not: [volleyball, skate, dance, yoga, basketball, motorcycle, tactical, wrestling]}
    - {kind: tile saw blade / diamond blade, not: [lapidary, asphalt, jewelry, microdermabrasion]}
    - margin trowel
    - grout saw / grout removal tool
    - grout bag
    - {kind: backer board / cement board, not: [comic, picture, frame, mat]}
    - {kind: rubber mallet, not: [drum, percussion, xylophone, tent, jewelry]}
    - chalk line
- title: Putting Down New Floors @ Plank by Plank
  context: laminate and vinyl flooring and installation tools
  departments: [tools, industrial]
  kinds:
    - laminate flooring
    - {kind: vinyl plank / vinyl flooring / vinyl floor tile, not: [marine, boat, garage, wall]}
    - hardwood flooring / engineered flooring / bamboo flooring
    - {kind: underlayment / underlay, not: [roof, roofing, pond, pool, rug, mattress, tile membrane]}
    - tapping block
    - flooring pull bar
    - flooring spacer
    - laminate cutter / flooring cutter
    - transition strip / threshold strip / t molding / floor reducer
    - {kind: rubber mallet, not: [drum, percussion, xylophone, tent, jewelry]}
    - {kind: knee pad / kneepad, not: [volleyball, skate, dance, yoga, basketball, motorcycle, tactical, wrestling]}
    - contour gauge
    - flooring nailer / floor nailer
    - {kind: flooring adhesive / floor adhesive, not: [tape, decal, peel stick]}
    - flooring nail / flooring cleat / flooring staple
    - {kind: floor roller, not: [paint, lint, vacuum, brush, door, foam]}
    - {kind: floor scraper, not: [ice, squeegee, mat]}
    - {kind: quarter round / baseboard molding / shoe molding, not: [router, bit, ceramic]}
    - jamb saw / undercut saw / flush cut saw
    - {kind: moisture meter, not: [soil, plant, grain, skin, hay]}
    - carpet knee kicker / carpet stretcher
    - flooring installation kit
    - stair nose / stair nosing
- title: Fixing a Leak @ Stop the Drip
  context: plumbing repair tools and pipe fittings
  departments: [tools, industrial]
  kinds:
    - pipe wrench
    - basin wrench
    - {kind: ptfe tape / thread seal tape / plumbers tape / teflon tape / thread tape, not: [gas line, sealer machine, fiberglass]}
    - plumbers putty
    - {kind: pipe cutter / tubing cutter / tube cutter, not: [exhaust, brake, glass, bicycle]}
    - groove joint pliers / water pump pliers / tongue groove pliers
    - {kind: faucet cartridge / tap cartridge / shower cartridge, not: [filter, filtration]}
    - faucet washer / tap washer
    - {kind: faucet supply line / flexible tap connector / supply line / faucet connector / toilet connector, not: [gas, propane, fuel, oil, air]}
    - {kind: shut off valve / angle stop valve / shutoff valve / stop valve, not: [fuel, gas, propane, air, garden hose, mower]}
    - p trap / sink trap
    - {kind: compression fitting / pex fitting / pipe fitting / push fit fitting, not: [air, pneumatic, hydraulic, brake, conduit, coaxial, furniture, gas]}
    - toilet flapper / toilet fill valve / tank flapper
    - pipe repair clamp / pipe repair tape
    - {kind: adjustable wrench / adjustable spanner, not: [pin, hook, coilover]}
    - faucet repair kit
    - faucet stem
    - faucet o ring / plumbing o ring
    - toilet wax ring / wax ring
    - pipe thread sealant / pipe joint compound
    - {kind: pvc coupling / pvc elbow / pvc fitting, not: [furniture, conduit, electrical, dust]}
    - copper fitting / copper coupling / copper elbow
    - {kind: ball valve, not: [gas, pneumatic, hydraulic, motorized, brewing, air, sanitary]}
    - {kind: pipe nipple, not: [furniture, shelf, black, lamp, conduit]}
    - {kind: flush valve / toilet repair kit, not: [urinal, flushometer, irrigation]}
- title: Remodeling the Bathroom @ New Fixtures, New Feel
  context: bathroom fixtures and fittings for a renovation
  departments: [tools, home]
  kinds:
    - bathroom vanity / vanity unit
    - bathroom faucet / basin tap / lavatory faucet / centerset faucet / widespread faucet
    - bathroom sink / vessel sink / pedestal sink / lavatory sink
    - {kind: shower head / showerhead / hand shower / handheld shower, not: [camping, portable, rv, outdoor, pet]}
    - {kind: shower door / shower enclosure, not: [seal, sweep, roller, tent]}
    - {kind: bathtub / soaking tub, not: [baby, mat, portable, foldable, inflatable, ice, dollhouse]}
    - one piece toilet / two piece toilet / elongated toilet
    - {kind: toilet seat, not: [raised, potty, portable, bucket, commode, training]}
    - {kind: vanity light / bath light / vanity fixture, not: [hollywood, strip, visor, stick on]}
    - {kind: medicine cabinet, not: [first aid, narcotic, lock box]}
    - {kind: towel bar / towel rail, not: [kitchen, over cabinet, paper towel]}
    - {kind: bathroom exhaust fan / bathroom extractor fan / bath fan / ventilation fan, not: [attic, greenhouse, inline, rv, shutter, grow, crawl space]}
    - shower valve / shower faucet / shower trim / valve trim
    - shower drain
    - bathroom caulk / bathroom sealant
    - tub spout
    - tub faucet / tub filler
    - {kind: bathroom mirror / vanity mirror, not: [tabletop, handheld, travel, compact, visor, desk]}
    - pop up drain
    - shower arm
    - shower rod
    - {kind: grab bar, not: [jeep, boat, rv, atv, bed]}
- title: Renovating the Kitchen @ From Cabinets to Faucet
  context: kitchen fixtures and cabinet hardware for a remodel
  departments: [tools, home, kitchen]
  kinds:
    - kitchen faucet / kitchen tap
    - {kind: kitchen sink, not: [portable, camping, commercial, play, rv]}
    - {kind: cabinet pull / cabinet handle / drawer pull / bar pull / cup pull / appliance pull, not: [file cabinet, speaker, recessed]}
    - cabinet knob / drawer knob
    - backsplash tile / splashback / backsplash / subway tile
    - range hood / cooker hood
    - under cabinet light / undercabinet light / under cabinet lighting
    - cabinet hinge / concealed hinge / overlay hinge
    - {kind: drawer slide / drawer runner, not: [keyboard, server, truck, toolbox]}
    - garbage disposal / waste disposal unit / disposer
    - cabinet paint
    - sliding cabinet organizer / pull out organizer
    - {kind: kitchen island pendant / island light / mini pendant, not: [necklace, charm]}
    - cabinet hardware jig
    - {kind: pot filler, not: [planter, vase]}
    - {kind: sink strainer / basket strainer, not: [bathroom, hair, tub, pool, tea, colander]}
    - {kind: sink soap dispenser / built in soap dispenser, not: [bathroom, ceramic, sponge, touchless]}
    - sink grid
    - bar faucet / prep faucet
    - kitchen cabinet / base cabinet
    - {kind: cooktop, not: [portable, camping, countertop, rv, hot plate]}
    - faucet side spray / side sprayer
    - {kind: instant hot water dispenser, not: [countertop, kettle, boiler, bottle]}
- title: Updating the Wiring @ Switches, Sockets and Sense
  context: electrical outlets, switches and wiring tools
  departments: [tools, industrial]
  kinds:
    - {kind: voltage tester / voltage detector / circuit tester, not: [automotive, car, battery tester, usb, 6v]}
    - {kind: wire stripper, not: [coaxial, fiber, scrap, ethernet]}
    - {kind: electrical tape / insulation tape, not: [harness, automotive, foam, pipe]}
    - {kind: wire connector / wire nut, not: [automotive, trailer, led strip, speaker, pigtail, jst, marine]}
    - {kind: gfci outlet / duplex receptacle / wall socket / receptacle / duplex outlet / wall outlet, not: [trash, waste, cigarette, rv, marine, extender, ashtray, sanitary]}
    - {kind: light switch / dimmer switch / wall dimmer / wall switch / single pole switch, not: [brake, headlight, 12v, refrigerator, inline, fog, led strip]}
    - {kind: wall plate / switch plate / wallplate / switchplate / outlet cover, not: [hdmi, speaker, decorative plate, ceramic plate, baby proofing]}
    - {kind: junction box / electrical box / outlet box / switch box, not: [camera, trailer, solar, hdmi, kvm, project]}
    - {kind: electrical wire / building wire / thhn wire / romex wire, not: [automotive, marine, silicone, speaker, trailer]}
    - fish tape
    - insulated screwdriver
    - lineman pliers
    - multimeter / clamp meter
    - {kind: circuit breaker, not: [car, marine, 12v, stereo, trolling, thermal, dc]}
    - outlet tester / socket tester / receptacle tester
    - {kind: wire terminal / crimp terminal / butt connector, not: [automotive, marine, battery, speaker]}
    - {kind: crimping tool / crimper, not: [hair, pex, rj45, coaxial, jewelry, bead, hose, paper, duct]}
    - conduit fitting / conduit connector / electrical conduit
    - cable staple
    - heat shrink tubing
    - {kind: diagonal cutter / diagonal pliers / cable cutter, not: [bicycle, jewelry, wire rope, coaxial]}
    - load center / breaker panel
    - {kind: electrical plug / replacement plug, not: [drain, spark, trailer, ear, oil, adapter, sink]}
- title: Hanging Shelves and Pictures @ Level the First Time
  context: wall fixings and tools for hanging things
  departments: [tools, home, industrial]
  kinds:
    - stud finder / stud sensor
    - {kind: spirit level / torpedo level / laser level / bubble level / box level, not: [camera, rv, scope, rotary, turntable]}
    - picture hanger / picture hook / sawtooth hanger / d ring hanger
    - {kind: wall anchor / drywall anchor / screw anchor / plastic anchor / wall plug, not: [usb, charger, adapter]}
    - picture wire
    - {kind: picture hanging strip / mounting tape, not: [automotive, toupee, printing]}
    - {kind: shelf bracket, not: [refrigerator, gridwall, slatwall]}
    - floating shelf / wall shelf / picture ledge
    - french cleat
    - toggle bolt
    - cordless drill / drill driver
    - masonry bit
    - claw hammer
    - {kind: tape measure / measuring tape, not: [body, sewing, tailor, open reel]}
    - {kind: mirror clip / mirror hanger, not: [car, rearview, visor]}
    - {kind: shelf pin / shelf support, not: [refrigerator, oven, freezer]}
    - {kind: screw eye / screw hook, not: [jewelry, pin, pendant, swing]}
    - picture hanging kit
    - wall screw / wood screw
    - {kind: screwdriver, not: [precision, eyeglass, phone, jeweler, torque, watch]}
    - {kind: step stool / step ladder, not: [toddler, kids, toilet, rv, bed]}
    - shelf standard
- title: Everyday Home Repairs @ Tick Off the Odd Jobs
  context: basic hand tools for household repairs
  departments: [tools, industrial]
  kinds:
    - claw hammer / rip hammer
    - {kind: screwdriver, not: [eyeglass, phone, jeweler, torque, watch, pentalobe, gunsmith]}
    - {kind: tape measure / measuring tape / tape rule, not: [body, sewing, tailor, open reel]}
    - {kind: combination pliers / needle nose pliers / slip joint pliers / long nose pliers / pliers set, not: [jewelry, fishing, beading, snap ring]}
    - {kind: adjustable wrench / adjustable spanner, not: [pin, hook, coilover]}
    - {kind: utility knife, not: [kitchen, chef, serrated, paring, steak]}
    - {kind: hex key / allen key / allen wrench / hex wrench, not: [bicycle, rc, guitar, skate]}
    - cordless drill / drill driver
    - {kind: toolbox / tool box / tool bag, not: [truck, trailer, motorcycle, bicycle, garden, underbody]}
    - household tool kit / home tool set / hand tool set
    - duct tape
    - {kind: super glue, not: [acrylic nail, eyelash, aquarium, hair]}
    - {kind: screw assortment / nail assortment, not: [laptop, eyeglass, computer, rc, watch]}
    - hacksaw
    - cable tie / zip tie
    - locking pliers
    - {kind: socket set / socket wrench, not: [axle, spark plug, lug, oxygen sensor]}
    - {kind: spirit level / torpedo level, not: [camera, rv, scope]}
    - {kind: flashlight, not: [weapon, uv, diving, rifle, hunting, bike]}
    - {kind: drill bit set, not: [nail, manicure, pcb, micro, dental]}
    - screwdriver bit
    - staple gun
    - {kind: epoxy adhesive / epoxy glue, not: [jewelry, thermal, aquarium]}
    - hand saw / handsaw
    - multi purpose lubricant / penetrating oil
- title: Weekend Woodworking @ Make Some Sawdust
  context: woodworking power tools, jigs and clamps
  departments: [tools, industrial]
  kinds:
    - table saw
    - miter saw / mitre saw
    - wood router / trim router / plunge router / compact router / fixed base router
    - router bit
    - {kind: orbital sander / orbit sander / finishing sander, not: [automotive, drywall, auto body]}
    - {kind: jigsaw / jig saw, not: [puzzle]}
    - {kind: bar clamp / parallel clamp / corner clamp / spring clamp / f clamp, not: [handlebar, roll bar, backdrop, photography, light, exhaust]}
    - wood glue
    - pocket hole jig
    - {kind: planer / jointer, not: [blade, knives, brick, fishing, trolling, diving]}
    - forstner bit
    - push stick / push block / featherboard
    - wood screw
    - {kind: dust collector, not: [nail, dental, drywall, grinder]}
    - {kind: drill press, not: [magnetic, jeweler, pcb]}
    - {kind: circular saw, not: [metal cutting, concrete, masonry, tile]}
    - {kind: circular saw blade / table saw blade / miter saw blade, not: [metal, diamond, masonry]}
    - {kind: band saw / bandsaw, not: [meat, metal, portable, bone, glass]}
    - {kind: belt sander, not: [knife, pipe, tube]}
    - {kind: sanding disc / sanding belt, not: [automotive, drywall, flap, fiber, pedicure]}
    - brad nailer / finish nailer
    - {kind: doweling jig / dowel pin, not: [steel, engine, cylinder, transmission]}
    - scroll saw
    - {kind: router table, not: [wifi]}
    - countersink bit / brad point bit / spade bit
- title: Joinery by Hand @ Dovetails and Patience
  context: traditional woodworking hand tools
  departments: [tools, industrial]
  kinds:
    - wood chisel / bench chisel / mortise chisel / butt chisel / woodworking chisel
    - {kind: hand plane / block plane / bench plane / jack plane / smoothing plane / shoulder plane, not: [electric, bodysurfing, foam, throwing, glider]}
    - dovetail saw / tenon saw / back saw / backsaw
    - {kind: pull saw / japanese saw, not: [pruning, camping]}
    - coping saw
    - {kind: marking gauge, not: [sewing, seam]}
    - marking knife
    - combination square / try square
    - {kind: wooden mallet / wood mallet, not: [crab, meat, chocolate, drum, croquet, ice, singing]}
    - spokeshave / spoke shave
    - honing guide
    - {kind: sharpening stone / whetstone / waterstone / diamond stone, not: [kitchen, chef, scythe, chainsaw, rhinestone, ring]}
    - {kind: card scraper / cabinet scraper, not: [vinyl, scratch, plastic, cake]}
    - woodworking vise / woodworking vice
    - bench dog
    - {kind: wood rasp / wood file, not: [foot, nail, rotary, burr]}
    - sliding bevel / t bevel
    - {kind: hand drill / bit brace, not: [electric, cordless, jewelry, resin, pin vise, nail, auger]}
    - {kind: scratch awl, not: [leather, sewing]}
    - miter box / mitre box
    - {kind: handscrew clamp / bar clamp, not: [handlebar, roll bar, light]}
    - wood glue / hide glue
    - {kind: plane iron / plane blade, not: [electric, propeller, rc]}
- title: Turning Wood @ Bowls and Pens Take Shape
  context: wood lathes and woodturning tools
  departments: [tools, crafts]
  kinds:
    - {kind: wood lathe / mini lathe / midi lathe, not: [metal]}
    - bowl gouge / spindle gouge / roughing gouge
    - wood turning tool / lathe chisel / woodturning tool
    - {kind: lathe chuck, not: [metal, 5c, k11, k12, cnc, collet]}
    - {kind: pen blank, not: [sublimation, ballpoint, stylus, beadable]}
    - pen mandrel
    - {kind: pen turning kit / woodturning pen kit / slimline pen kit, not: [touch, 3d, burning]}
    - {kind: bowl blank / turning blank, not: [sublimation, ceramic, singing]}
    - {kind: lathe tool rest / tool rest, not: [metal, cnc, grinder]}
    - {kind: live center, not: [cnc, metalworking]}
    - {kind: face shield, not: [medical, dental, welding, gaiter, disposable, sun, helmet]}
    - friction polish
    - {kind: sandpaper roll / sandpaper, not: [automotive, drywall, skateboard, floor]}
    - bench grinder
    - {kind: parting tool, not: [metal, carbide, hair, braiding, indexable, carving]}
    - skew chisel
    - lathe faceplate
    - spur center / drive center
    - pen bushing
    - outside caliper / spring caliper
    - bottle stopper kit
    - barrel trimmer
- title: Furniture Makeover @ Give It a Second Life
  context: wood stains, paints and furniture refinishing
  departments: [tools, crafts, household]
  kinds:
    - {kind: chalk paint / furniture paint / milk paint, not: [sidewalk, washable, marker]}
    - {kind: wood stain / gel stain, not: [deck, fence]}
    - {kind: furniture wax / finishing wax / paste wax, not: [car, automotive, ski]}
    - {kind: polyurethane finish / wood varnish / polyurethane varnish / shellac finish / wipe on poly, not: [floor, nail]}
    - danish oil / tung oil
    - {kind: sandpaper / sanding sheet / sand paper, not: [automotive, drywall, skateboard, floor]}
    - detail sander / palm sander
    - wood filler / wood putty
    - paint scraper
    - tack cloth
    - {kind: steel wool, not: [soap, dish, rodent, mice, scourer]}
    - drawer knob / dresser knob / furniture knob / cabinet knob
    - {kind: furniture leg, not: [protector, cap, pad, cover]}
    - furniture stencil / furniture transfer
    - furniture repair marker / furniture touch up marker
    - {kind: paint stripper / paint remover, not: [nail, face, graffiti, aircraft, automotive, wheel]}
    - wood conditioner
    - {kind: stain brush / foam brush / chip brush, not: [car, wash, makeup, shoe, deck, laundry]}
    - {kind: sanding sponge / sanding block, not: [nail, automotive, drywall]}
    - wood veneer / edge banding
    - wood applique / wood onlay
    - drawer pull
    - wood glue
- title: Reupholstering a Chair @ New Fabric, Good Bones
  context: upholstery fabric, foam and tools
  departments: [crafts, tools]
  kinds:
    - {kind: upholstery fabric / home decor fabric, not: [cleaner, headliner, automotive]}
    - {kind: upholstery foam / high density cushion foam, not: [memory, cleaner]}
    - {kind: staple gun / upholstery stapler, not: [cable, wire, flooring, roofing, skin]}
    - upholstery tack / upholstery nail / decorative nail / furniture nail
    - tack puller / upholstery staple remover / tack lifter
    - upholstery webbing / jute webbing
    - upholstery batting / polyester wadding / polyester batting
    - upholstery thread
    - upholstery needle / curved needle
    - {kind: piping cord / welt cord, not: [cake]}
    - tack hammer
    - cover button kit
    - gimp trim
    - fabric scissors
    - upholstery staple
    - {kind: spray adhesive / foam adhesive, not: [hair, wig, basting, headliner, embroidery]}
    - upholstery spring
    - dust cover fabric / cambric
    - {kind: nailhead trim / tack strip, not: [carpet, bulletin, cork]}
    - webbing stretcher
    - {kind: faux leather fabric / vinyl fabric, not: [earring, bow, heat transfer, sheet]}
- title: Building a Deck @ From Joists to Railings
  context: decking boards, fasteners and carpentry tools
  departments: [tools, garden, industrial]
  kinds:
    - {kind: deck board / composite decking / deck tile, not: [skateboard, fingerboard, longboard, boat, card]}
    - {kind: deck screw / decking screw, not: [mower, skateboard]}
    - joist hanger
    - joist tape
    - hidden deck fastener
    - {kind: post anchor / post base, not: [mailbox, lamp, sign, parking]}
    - {kind: deck railing / deck baluster / baluster, not: [stair iron, boat]}
    - {kind: post cap, not: [battery, seat, trampoline, bed, lamp]}
    - deck stain / decking oil / deck sealer
    - {kind: circular saw, not: [metal cutting, concrete, tile]}
    - {kind: impact driver, not: [manual]}
    - rafter square / speed square
    - chalk line
    - post hole digger
    - lag screw / carriage bolt / lag bolt / structural screw
    - framing hammer
    - framing nailer
    - miter saw / mitre saw
    - hurricane tie / rafter tie
    - post level
    - {kind: deck light / step light, not: [boat, marine, truck, running board, indoor, rv]}
    - concrete anchor / wedge anchor
    - stair stringer
    - framing square
- title: Setting Up the Workshop @ A Home for Every Tool
  context: garage workbenches and tool storage
  departments: [tools, industrial]
  kinds:
    - {kind: workbench / work bench, not: [potting, jeweler, kids]}
    - {kind: tool chest / tool cabinet / tool box / toolbox, not: [truck, trailer, underbody, atv]}
    - {kind: pegboard / peg board, not: [bead, desk, dexterity, jewelry, sensory]}
    - {kind: pegboard hook / peg hook, not: [slatwall, gridwall, coat, shaker]}
    - {kind: shop light / work light, not: [tractor, pod, truck, sewing, grow, off road]}
    - {kind: bench vise / bench vice / vise, not: [fly tying, pin, jeweler, grip, engraving]}
    - shop vacuum / wet dry vacuum / wet dry vac / shop vac
    - garage shelving / garage cabinet / steel shelving
    - parts organizer / hardware organizer / parts bin / parts cabinet
    - magnetic tool holder
    - power tool organizer
    - {kind: extension cord reel / cable reel / cord reel / extension cord, not: [usb, audio, christmas, headphone, rv, phone]}
    - shop stool
    - sawhorse / saw horse
    - {kind: air compressor, not: [airbrush, suspension, 12v, horn, conditioning, aquarium, inflator]}
    - {kind: tool cart, not: [salon, garden]}
    - socket organizer / socket rail / socket holder
    - wrench organizer / wrench rack
    - {kind: anti fatigue mat, not: [kitchen, standing desk, salon, barber]}
    - {kind: power strip, not: [travel, cruise, rack mount, nightstand, desk]}
    - magnetic parts tray
    - {kind: toolbox drawer liner / tool box liner / tool chest liner, not: [scented]}
    - bench grinder
    - {kind: garage hook / utility hook, not: [adhesive, suction, stroller]}
- title: Sealing Out the Drafts @ Warmer Rooms, Lower Bills
  context: weatherstripping and home insulation
  departments: [tools, home, industrial]
  not: [car]
  kinds:
    - {kind: weather stripping / weatherstrip / weatherstripping / weather strip / weather seal / door seal, not: [shower, oven, refrigerator, washer, dryer, dishwasher, truck, windshield, trunk, rv, freezer, automotive]}
    - draft stopper / draught excluder / draft guard
    - {kind: door sweep / door bottom, not: [shower]}
    - window insulation kit / window insulation film / window insulator kit
    - {kind: caulk / silicone sealant, not: [aquarium, gasket, tub, marine, bath, rtv]}
    - caulking gun / caulk gun
    - {kind: expanding foam / insulating foam sealant / foam sealant / spray foam, not: [pond, packaging, cleaner, hair]}
    - {kind: pipe insulation / pipe lagging, not: [exhaust, automotive]}
    - {kind: insulation roll / reflective insulation / fiberglass insulation / radiant barrier, not: [automotive, sound deadening, exhaust]}
    - outlet insulator / outlet sealer
    - attic stair cover
    - water heater blanket
    - {kind: thermal leak detector / thermal imaging camera, not: [hunting, scope, drone]}
    - radiator reflector
    - {kind: door threshold, not: [ramp, sill protector]}
    - garage door seal
    - backer rod
    - {kind: foil tape / hvac tape, not: [copper, stained glass, guitar, decorative]}
    - {kind: magnetic vent cover / register cover / vent deflector / foundation vent cover, not: [rv, truck, jeep]}
    - air conditioner cover
    - {kind: programmable thermostat, not: [reptile, aquarium, brewing]}
- title: Roof and Gutter Day @ Ready Before the Rain
  context: roof repair and gutter maintenance
  departments: [tools, garden, industrial]
  kinds:
    - {kind: extension ladder / telescoping ladder, not: [boat, pool, rv, dock, bunk]}
    - gutter guard / gutter screen / downspout strainer
    - gutter scoop / gutter cleaning tool
    - downspout extension / downspout extender / downspout diverter
    - gutter hanger / gutter bracket
    - gutter sealant
    - {kind: roof sealant / roof cement / roof coating / roof patch, not: [rv, camper, convertible]}
    - {kind: flashing tape / roof flashing / pipe flashing / roof repair tape, not: [rv, led, reflective]}
    - roofing nail / roofing screw
    - {kind: roof shingle / roofing felt, not: [dollhouse, miniature]}
    - ladder stabilizer
    - roofing harness / fall protection harness
    - splash block
    - roofing nailer
    - {kind: roof vent / ridge vent / attic vent, not: [rv, camper, van, trailer, greenhouse]}
    - {kind: roof bracket / roof anchor, not: [light bar, jeep, truck, rack, antenna, solar]}
    - shingle remover / roofing shovel
    - roofing hammer / shingle hatchet
    - downspout elbow / downspout adapter
    - roof rake
    - roof heating cable / roof de icing cable
    - {kind: roofing knife / hook blade, not: [karambit, gut, carpet]}
- title: Brick and Concrete Work @ Mix, Lay, Level
  context: masonry and concrete tools and mixes
  departments: [tools, industrial, garden]
  kinds:
    - brick trowel / pointing trowel / masonry trowel
    - concrete mix / mortar mix
    - {kind: cement mixer / concrete mixer, not: [truck]}
    - {kind: concrete float / magnesium float / bull float / hand float, not: [grout]}
    - concrete edger
    - brick jointer
    - mason line
    - masonry chisel / brick bolster / brick chisel
    - {kind: brick hammer / club hammer, not: [golf]}
    - rotary hammer / hammer drill
    - {kind: mixing tub / mortar tub, not: [kitchen, food]}
    - concrete crack filler / concrete patch / concrete repair
    - concrete sealer / masonry sealer
    - {kind: wheelbarrow, not: [planter, decorative, kids, miniature]}
    - {kind: masonry blade / diamond blade, not: [tile, lapidary, glass, porcelain]}
    - masonry drill bit / masonry bit / sds bit
    - concrete anchor / wedge anchor / sleeve anchor
    - concrete screw / masonry screw
    - {kind: finishing trowel / cement trowel / margin trowel, not: [drywall, notched, venetian]}
    - diamond cup wheel
    - concrete groover
    - masonry brush
    - {kind: rebar tie / tie wire, not: [twist, garden, cable, plant, zip]}
    - mason level
- title: Demolition Day @ Out With the Old
  context: demolition tools and debris cleanup
  departments: [tools, industrial]
  kinds:
    - sledgehammer / sledge hammer / drilling hammer
    - {kind: pry bar / crowbar / wrecking bar / crow bar / demolition bar / ripping bar, not: [keychain, edc, titanium, automotive, trim removal]}
    - {kind: reciprocating saw, not: [pruning]}
    - {kind: demolition blade / reciprocating saw blade / sawzall blade, not: [pruning, meat]}
    - demolition hammer / jack hammer / jackhammer / breaker hammer
    - {kind: nail puller / cats paw, not: [staple remover, upholstery, farrier]}
    - {kind: floor scraper, not: [ice, squeegee, mat]}
    - oscillating tool / oscillating multi tool
    - contractor bag / rubble sack
    - {kind: plastic sheeting / dust barrier, not: [greenhouse, mulch, acrylic, craft]}
    - {kind: respirator / dust mask, not: [cycling, fashion, surgical, cpap]}
    - {kind: safety goggles / safety glasses, not: [laser, lab, shooting, kids, welding, racquetball]}
    - {kind: work glove, not: [gardening, disposable, welding, chemical]}
    - magnetic sweeper
    - {kind: cold chisel, not: [wood carving]}
    - bolt cutter
    - hard hat
    - angle grinder
    - oscillating blade
    - sds chisel / bull point chisel
    - {kind: end cutting pliers / end nipper, not: [jewelry, cuticle, fret, nail clipper]}
    - wet dry vacuum / shop vac
- title: Fitting a New Door @ Hung True, Closing Sweetly
  context: door hardware and installation tools
  departments: [tools, industrial]
  not: [cabinet, cupboard, shower, car, refrigerator, oven, microwave, dryer]
  kinds:
    - {kind: door knob / doorknob / passage knob / privacy knob / entry knob / dummy knob / lockset, not: [safety cover, stove, drawer]}
    - {kind: door lever / door handle / passage lever / privacy lever / entry lever / dummy lever / leverset, not: [truck, dishwasher, washer, freezer, rv, wardrobe, driver side]}
    - {kind: door hinge / butt hinge / spring hinge, not: [truck, jeep, jewelry box, gate, freezer, eyeglass]}
    - deadbolt / dead bolt
    - strike plate / door strike
    - lock installation kit
    - hinge jig / hinge template
    - {kind: door stop / doorstop, not: [garage, alarm]}
    - door closer
    - {kind: barn door hardware, not: [tv stand, mini]}
    - {kind: interior door / prehung door, not: [handle, panel, truck]}
    - wood shim
    - {kind: door threshold, not: [ramp, garage]}
    - {kind: wood chisel, not: [carving, lathe, turning]}
    - handleset / entry door handle set
    - {kind: door latch, not: [washer, dishwasher, truck, tailgate, rv, gate, actuator]}
    - {kind: kick plate, not: [dishwasher, jeep, truck]}
    - door viewer / peephole
    - {kind: door knocker, not: [earring]}
    - flush bolt / barrel bolt / surface bolt
    - pocket door lock / pocket door pull
    - door sweep
- title: Learning to Weld @ Let the Sparks Fly
  context: welding machines and metal fabrication tools
  departments: [tools, industrial]
  kinds:
    - {kind: welder / welding machine, not: [plastic, spot, jewelry, battery, pvc, vinyl, hot air]}
    - welding helmet / welding hood / welding mask
    - welding glove
    - welding wire / mig wire / flux core wire
    - {kind: welding rod / welding electrode / filler rod, not: [plastic, pvc, polypropylene]}
    - angle grinder
    - {kind: flap disc / grinding wheel, not: [bench, dental, lapidary, chainsaw, concrete, nail]}
    - {kind: cut off wheel / cutting disc / cutoff wheel, not: [rotary tool, dental, tile, masonry, concrete]}
    - welding magnet
    - welding clamp
    - chipping hammer
    - welding jacket / welding apron / welding sleeve
    - welding table / welding cart
    - plasma cutter
    - welding blanket
    - welding contact tip / mig contact tip
    - mig nozzle / welding nozzle
    - {kind: tig torch / mig gun / welding torch, not: [jewelry, butane, plastic]}
    - tungsten electrode
    - electrode holder
    - {kind: ground clamp, not: [rod, pipe, bronze, burial, solar, antenna]}
    - welding lens
    - {kind: welding goggles, not: [steampunk, costume]}
    - welding pliers / mig pliers
    - argon regulator / welding regulator
    - welding cable
