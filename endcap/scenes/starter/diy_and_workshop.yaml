# Model-written starter scenes: DIY, workshop and home improvement jobs.
- title: Painting a Room @ A Fresh Coat This Weekend
  context: interior wall paint and painting tools
  departments: [tools]
  kinds:
    - interior paint / wall paint / emulsion paint
    - paint roller
    - {kind: paint brush / paintbrush, not: [artist, watercolor, miniature]}
    - painters tape / masking tape
    - drop cloth / dust sheet
    - paint tray
    - wall primer / interior primer
    - roller cover / roller sleeve
    - paint edger / paint pad
    - paint extension pole
    - paint stirrer / paint mixer
    - paint can opener
    - step ladder / stepladder
    - spackle / wall filler
    - sanding sponge
- title: Hanging Wallpaper @ Pattern Without the Bubbles
  context: wallpaper and paperhanging tools
  departments: [tools, home]
  kinds:
    - wallpaper
    - wallpaper paste / wallpaper adhesive
    - wallpaper smoother / smoothing tool
    - seam roller
    - pasting brush / wallpaper brush
    - wallpaper steamer
    - wallpaper scraper / wallpaper scoring tool
    - wall mural
    - wallpaper border
    - snap off knife
    - plumb bob
    - pasting table
    - laser level
- title: Patching the Walls @ Smooth as New
  context: drywall repair and plastering tools
  departments: [tools]
  kinds:
    - drywall patch / wall repair kit
    - joint compound
    - spackle / wall filler
    - putty knife / filling knife
    - taping knife
    - drywall tape / joint tape
    - mud pan
    - drywall sander / pole sander
    - sanding sponge
    - drywall saw / jab saw
    - drywall screw
    - plastering trowel / drywall trowel
    - corner bead
    - dust mask
- title: Laying Tile @ Straight Lines, Clean Grout
  context: wall and floor tile with tiling tools
  departments: [tools]
  kinds:
    - ceramic tile / porcelain tile / mosaic tile
    - tile cutter / tile saw
    - tile spacer
    - notched trowel
    - grout float
    - sanded grout / unsanded grout / tile grout
    - tile adhesive / thinset
    - tile leveling system
    - tile nipper
    - grout sponge
    - grout sealer
    - tile trim
    - tile drill bit / diamond hole saw
    - mixing paddle
    - knee pad
- title: Putting Down New Floors @ Plank by Plank
  context: laminate and vinyl flooring and installation tools
  departments: [tools]
  kinds:
    - laminate flooring
    - vinyl plank / vinyl flooring
    - hardwood flooring / engineered flooring
    - underlayment / underlay
    - tapping block
    - flooring pull bar
    - flooring spacer
    - laminate cutter / flooring cutter
    - transition strip / threshold strip
    - rubber mallet
    - knee pad
    - contour gauge
    - flooring nailer
    - flooring adhesive
- title: Fixing a Leak @ Stop the Drip
  context: plumbing repair tools and pipe fittings
  departments: [tools, industrial]
  kinds:
    - pipe wrench
    - basin wrench
    - ptfe tape / thread seal tape / plumbers tape
    - plumbers putty
    - pipe cutter / tubing cutter
    - groove joint pliers / water pump pliers
    - faucet cartridge / tap cartridge
    - faucet washer / tap washer
    - faucet supply line / flexible tap connector
    - shut off valve / angle stop valve
    - p trap / sink trap
    - compression fitting / pex fitting
    - toilet flapper / toilet fill valve
    - pipe repair clamp / pipe repair tape
    - adjustable wrench / adjustable spanner
- title: Remodeling the Bathroom @ New Fixtures, New Feel
  context: bathroom fixtures and fittings for a renovation
  departments: [tools, home]
  kinds:
    - bathroom vanity / vanity unit
    - bathroom faucet / basin tap
    - bathroom sink / vessel sink
    - shower head / showerhead
    - shower door / shower enclosure
    - bathtub
    - one piece toilet / two piece toilet
    - toilet seat
    - vanity light
    - medicine cabinet
    - towel bar / towel rail
    - bathroom exhaust fan / bathroom extractor fan
    - shower valve / shower faucet
    - shower drain
    - bathroom caulk / bathroom sealant
- title: Renovating the Kitchen @ From Cabinets to Faucet
  context: kitchen fixtures and cabinet hardware for a remodel
  departments: [tools, home, kitchen]
  kinds:
    - kitchen faucet / kitchen tap
    - kitchen sink
    - cabinet pull / cabinet handle
    - cabinet knob
    - backsplash tile / splashback
    - range hood / cooker hood
    - under cabinet light
    - cabinet hinge
    - drawer slide / drawer runner
    - garbage disposal / waste disposal unit
    - cabinet paint
    - sliding cabinet organizer
    - kitchen island pendant
    - cabinet hardware jig
    - pot filler
- title: Updating the Wiring @ Switches, Sockets and Sense
  context: electrical outlets, switches and wiring tools
  departments: [tools, industrial]
  kinds:
    - voltage tester
    - wire stripper
    - electrical tape / insulation tape
    - wire connector / wire nut
    - gfci outlet / duplex receptacle / wall socket
    - light switch / dimmer switch
    - wall plate / switch plate
    - junction box / electrical box
    - electrical wire
    - fish tape
    - insulated screwdriver
    - lineman pliers
    - multimeter / clamp meter
    - circuit breaker
    - outlet tester / socket tester
- title: Hanging Shelves and Pictures @ Level the First Time
  context: wall fixings and tools for hanging things
  departments: [tools, home]
  kinds:
    - stud finder
    - spirit level / torpedo level / laser level
    - picture hanger / picture hook
    - wall anchor / drywall anchor
    - picture wire
    - picture hanging strip
    - shelf bracket
    - floating shelf
    - french cleat
    - toggle bolt
    - cordless drill
    - masonry bit
    - claw hammer
    - tape measure
- title: Everyday Home Repairs @ Tick Off the Odd Jobs
  context: basic hand tools for household repairs
  departments: [tools]
  kinds:
    - claw hammer
    - screwdriver
    - tape measure
    - combination pliers / needle nose pliers / slip joint pliers
    - adjustable wrench / adjustable spanner
    - utility knife
    - hex key / allen key / allen wrench
    - cordless drill
    - toolbox / tool box
    - household tool kit / home tool set
    - duct tape
    - super glue
    - screw assortment / nail assortment
    - hacksaw
    - cable tie / zip tie
- title: Weekend Woodworking @ Make Some Sawdust
  context: woodworking power tools, jigs and clamps
  departments: [tools]
  kinds:
    - table saw
    - miter saw / mitre saw
    - wood router / trim router / plunge router
    - router bit
    - orbital sander
    - {kind: jigsaw / jig saw, not: [puzzle]}
    - bar clamp / parallel clamp
    - wood glue
    - pocket hole jig
    - {kind: planer, not: [blade, knives]}
    - forstner bit
    - push stick / push block
    - wood screw
    - dust collector
    - drill press
- title: Joinery by Hand @ Dovetails and Patience
  context: traditional woodworking hand tools
  departments: [tools]
  kinds:
    - wood chisel / bench chisel
    - hand plane / block plane / bench plane
    - dovetail saw / tenon saw
    - pull saw / japanese saw
    - coping saw
    - marking gauge
    - marking knife
    - combination square / try square
    - wooden mallet
    - spokeshave
    - honing guide
    - sharpening stone
    - card scraper / cabinet scraper
    - woodworking vise / woodworking vice
    - bench dog
- title: Turning Wood @ Bowls and Pens Take Shape
  context: wood lathes and woodturning tools
  departments: [tools, crafts]
  kinds:
    - wood lathe
    - bowl gouge / spindle gouge / roughing gouge
    - wood turning tool / lathe chisel
    - lathe chuck
    - pen blank
    - pen mandrel
    - pen turning kit
    - bowl blank / turning blank
    - lathe tool rest
    - live center
    - face shield
    - friction polish
    - sandpaper roll
    - bench grinder
- title: Furniture Makeover @ Give It a Second Life
  context: wood stains, paints and furniture refinishing
  departments: [tools, crafts, household]
  kinds:
    - chalk paint / furniture paint
    - wood stain
    - furniture wax / finishing wax
    - {kind: polyurethane finish / wood varnish, not: [floor]}
    - danish oil / tung oil
    - sandpaper
    - detail sander / palm sander
    - wood filler
    - paint scraper
    - tack cloth
    - steel wool
    - drawer knob / dresser knob
    - furniture leg
    - furniture stencil / furniture transfer
    - furniture repair marker
- title: Reupholstering a Chair @ New Fabric, Good Bones
  context: upholstery fabric, foam and tools
  departments: [crafts, tools]
  kinds:
    - upholstery fabric
    - upholstery foam
    - staple gun / upholstery stapler
    - upholstery tack / upholstery nail
    - tack puller / upholstery staple remover
    - upholstery webbing / jute webbing
    - upholstery batting / polyester wadding
    - upholstery thread
    - upholstery needle / curved needle
    - piping cord / welt cord
    - tack hammer
    - cover button kit
    - gimp trim
    - fabric scissors
- title: Building a Deck @ From Joists to Railings
  context: decking boards, fasteners and carpentry tools
  departments: [tools, garden]
  kinds:
    - deck board / composite decking
    - deck screw / decking screw
    - joist hanger
    - joist tape
    - hidden deck fastener
    - post anchor / post base
    - deck railing / deck baluster
    - post cap
    - deck stain / decking oil
    - circular saw
    - impact driver
    - rafter square / speed square
    - chalk line
    - post hole digger
    - lag screw / carriage bolt
- title: Setting Up the Workshop @ A Home for Every Tool
  context: garage workbenches and tool storage
  departments: [tools, industrial]
  kinds:
    - workbench / work bench
    - tool chest / tool cabinet
    - pegboard
    - pegboard hook
    - shop light
    - bench vise / bench vice
    - shop vacuum / wet dry vacuum
    - garage shelving / garage cabinet
    - parts organizer / hardware organizer
    - magnetic tool holder
    - power tool organizer
    - extension cord reel / cable reel
    - shop stool
    - sawhorse
    - air compressor
- title: Sealing Out the Drafts @ Warmer Rooms, Lower Bills
  context: weatherstripping and home insulation
  departments: [tools, home]
  not: [car]
  kinds:
    - weather stripping / weatherstrip
    - draft stopper / draught excluder
    - door sweep
    - window insulation kit / window insulation film
    - caulk
    - caulking gun / caulk gun
    - expanding foam / insulating foam sealant
    - pipe insulation / pipe lagging
    - insulation roll / reflective insulation
    - outlet insulator / outlet sealer
    - attic stair cover
    - water heater blanket
    - thermal leak detector / thermal imaging camera
    - radiator reflector
- title: Roof and Gutter Day @ Ready Before the Rain
  context: roof repair and gutter maintenance
  departments: [tools, garden]
  kinds:
    - extension ladder / telescoping ladder
    - gutter guard
    - gutter scoop / gutter cleaning tool
    - downspout extension
    - gutter hanger / gutter bracket
    - gutter sealant
    - roof sealant / roof cement
    - flashing tape / roof flashing
    - roofing nail / roofing screw
    - roof shingle / roofing felt
    - ladder stabilizer
    - roofing harness / fall protection harness
    - splash block
    - roofing nailer
- title: Brick and Concrete Work @ Mix, Lay, Level
  context: masonry and concrete tools and mixes
  departments: [tools, industrial, garden]
  kinds:
    - brick trowel / pointing trowel / masonry trowel
    - concrete mix / mortar mix
    - cement mixer / concrete mixer
    - concrete float / magnesium float
    - concrete edger
    - brick jointer
    - mason line
    - masonry chisel / brick bolster
    - brick hammer / club hammer
    - rotary hammer / hammer drill
    - mixing tub / mortar tub
    - concrete crack filler / concrete patch
    - concrete sealer
    - wheelbarrow
    - masonry blade
- title: Demolition Day @ Out With the Old
  context: demolition tools and debris cleanup
  departments: [tools, industrial]
  kinds:
    - sledgehammer / sledge hammer
    - pry bar / crowbar / wrecking bar
    - reciprocating saw
    - demolition blade
    - demolition hammer / jack hammer
    - nail puller
    - floor scraper
    - oscillating tool
    - contractor bag / rubble sack
    - plastic sheeting / dust barrier
    - respirator
    - safety goggles
    - work glove
    - magnetic sweeper
    - cold chisel
- title: Fitting a New Door @ Hung True, Closing Sweetly
  context: door hardware and installation tools
  departments: [tools]
  not: [cabinet, cupboard, shower, car]
  kinds:
    - door knob / doorknob
    - door lever / door handle
    - door hinge
    - deadbolt
    - strike plate
    - lock installation kit
    - hinge jig / hinge template
    - door stop / doorstop
    - door closer
    - barn door hardware
    - interior door / prehung door
    - wood shim
    - door threshold
    - wood chisel
- title: Learning to Weld @ Let the Sparks Fly
  context: welding machines and metal fabrication tools
  departments: [tools, industrial]
  kinds:
    - {kind: welder / welding machine, not: [plastic, spot, jewelry]}
    - welding helmet
    - welding glove
    - welding wire
    - welding rod / welding electrode
    - angle grinder
    - flap disc / grinding wheel
    - cut off wheel / cutting disc
    - welding magnet
    - welding clamp
    - chipping hammer
    - welding jacket / welding apron
    - welding table / welding cart
    - plasma cutter
    - welding blanket
