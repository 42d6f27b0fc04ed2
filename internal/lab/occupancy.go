package lab

import "context"

// Occupancy is how the seats stand, on all of a site's servers.
type Occupancy struct {
	Capacity, Seated, Queued int
	// Spare counts the sandboxes that are ready and no one's.
	Spare   int
	Servers int
}

// Occupancy counts afresh.
func (s *Service) Occupancy(ctx context.Context) (Occupancy, error) {
	census, err := s.count(ctx)
	return Occupancy{
		Capacity: s.config.Capacity, Seated: census.Seated, Queued: census.Queued,
		Spare: s.SpareOnSite(), Servers: len(census.Servers),
	}, err
}

// Load is how the labs that one server is connected to are doing.
type Load struct {
	Live, Queued int
	// Stalled have no sandbox, for want of the engine or the image, or through an error.
	Stalled int
	// Unsaved are live, and their last save failed.
	Unsaved int
}

// Load counts the labs.
func (s *Service) Load() (load Load) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.labs {
		state, _, _ := l.view()
		switch state.Phase {
		case Ready:
			load.Live++
		case Queued:
			load.Queued++
		case Preparing, EngineDown, Failing:
			load.Stalled++
		}
		if state.Save == Unsaved {
			load.Unsaved++
		}
	}
	return load
}

// Spare counts the sandboxes that are ready on this server, and no one's.
func (s *Service) Spare() int { return s.pool.Ready() }

// SpareOnSite adds those of the other servers, as they were a moment ago.
func (s *Service) SpareOnSite() int { return s.pool.Ready() + s.census.Load().OthersSpare }
