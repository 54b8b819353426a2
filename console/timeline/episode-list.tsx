import type { EpisodeFragment } from '../api/operations.generated.js';
import { keyOf } from '../facts/fact.js';
import { Term } from '../facts/term.js';
import { groupBy } from '../ui/lists.js';
import { clockText, datePart, dateText, endText } from './times.js';

/** One entity's episodes, under the dates on which they start. */
export function EpisodeList({ entity, episodes }: { entity: string; episodes: EpisodeFragment[] }) {
  return (
    <ol className="timeline">
      {groupBy(episodes, ({ start }) => datePart(start)).map((day) => (
        <li key={datePart(day[0].start)}>
          <time dateTime={datePart(day[0].start)}>{dateText(day[0].start)}</time>
          <ul>
            {day.map((episode) => (
              <EpisodeRow
                key={keyOf(episode) + episode.start + episode.end}
                entity={entity}
                episode={episode}
              />
            ))}
          </ul>
        </li>
      ))}
    </ol>
  );
}

function EpisodeRow({ entity, episode }: { entity: string; episode: EpisodeFragment }) {
  const predicate = <bdi className="predicate">{episode.predicate.label}</bdi>;
  const [clock, end] = [clockText(episode.start), endText(episode)];
  return (
    <li
      className="episode"
      title={`From ${[...new Set(episode.sources.map(({ name }) => name))].join(', ')}`}
    >
      <span className="statement">
        {episode.subject.id === entity ? (
          <>
            {predicate} <Term triple={episode} end="object" />
          </>
        ) : (
          <>
            <Term triple={episode} end="subject" /> {predicate}
          </>
        )}
      </span>
      {clock && <small>{clock}</small>}
      {end && <span className={`badge ${episode.end ? '' : 'stored'}`}>{end}</span>}
    </li>
  );
}
