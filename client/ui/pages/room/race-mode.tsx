// Race, with the other features that its lobby leads to. They are fetched together, when Race is first needed.
import { Challenges, MakeChallenge } from '../../challenge/list.tsx';
import { onDemand } from '../../kit/on-demand.tsx';
import type { LobbyParts } from '../../race/lobby.tsx';
import { Races } from '../../race/race.tsx';
import type { RoomView } from '../../room/use-room.ts';

const SetScreen = onDemand(async () => (await import('../../sets/set.tsx')).SetScreen);

const parts: LobbyParts = { Challenges, SetScreen: (props) => <SetScreen {...props} MakeChallenge={MakeChallenge} /> };

export const RaceMode: RoomView = ({ room }) => <Races room={room} parts={parts} />;
